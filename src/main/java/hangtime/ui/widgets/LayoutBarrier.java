package hangtime.ui.widgets;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Holds something whose text changes in every frame, without the whole page being laid out again each time. */
public final class LayoutBarrier extends Region {
    private final Region content;

    public LayoutBarrier(Region content) {
        this.content = content;
        // Layout stops climbing at a node that its parent does not manage.
        content.setManaged(false);
        getChildren().add(content);
        setMinSize(0, USE_PREF_SIZE);
    }

    /** Call this when the content may have come to need another height. */
    public void refit() {
        if (Math.abs(content.prefHeight(getWidth()) - getHeight()) > 1) {
            requestLayout();
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        content.resize(getWidth(), getHeight());
        content.layout();
    }
}
