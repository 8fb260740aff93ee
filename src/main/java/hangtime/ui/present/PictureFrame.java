package hangtime.ui.present;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Holds a lesson's picture, and narrows it until it is no higher than the style sheet allows. */
final class PictureFrame extends Region {
    private final Node picture;

    PictureFrame(Node picture) {
        this.picture = picture;
        getStyleClass().add("picture-frame");
        getChildren().add(picture);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.min(picture.prefHeight(width), getMaxHeight());
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        while (width > 100 && picture.prefHeight(width) > getHeight() + 1) {
            width = Math.floor(width * 0.98);
        }
        picture.resizeRelocate(Math.floor((getWidth() - width) / 2), 0, width, getHeight());
    }
}
