package hangtime.ui.widgets;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Lays its children out in as many equal columns as have room for each child's preferred width. */
public final class Columns extends Pane {
    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return arrange(width < 0 ? getWidth() : width, false);
    }

    @Override
    protected void layoutChildren() {
        arrange(getWidth(), true);
    }

    private double arrange(double width, boolean place) {
        List<Node> children = getManagedChildren();
        double room = width - snappedLeftInset() - snappedRightInset();
        double widest = children.stream()
                .mapToDouble(child -> child.prefWidth(-1))
                .max()
                .orElse(1);
        int columns = (int) Math.max(1, Math.min(children.size(), room / widest));
        double columnWidth = Math.floor(room / columns);
        double y = snappedTopInset();
        for (int first = 0; first < children.size(); first += columns) {
            List<Node> row = children.subList(first, Math.min(first + columns, children.size()));
            double height = Math.ceil(row.stream()
                    .mapToDouble(child -> child.prefHeight(columnWidth))
                    .max()
                    .orElse(0));
            for (int i = 0; place && i < row.size(); i++) {
                row.get(i).resizeRelocate(snappedLeftInset() + i * columnWidth, y, columnWidth, height);
            }
            y += height;
        }
        return y + snappedBottomInset();
    }
}
