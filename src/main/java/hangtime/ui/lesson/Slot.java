package hangtime.ui.lesson;

import javafx.scene.layout.VBox;

/**
 * Holds one block of a page, and remembers its height. JavaFX does not remember a height that depends on a width, so
 * any change to a page would otherwise measure every line of its text again, several times.
 */
final class Slot extends VBox {
    private double measuredAt = Double.NaN;
    private double leastHeight;
    private double height;

    Slot() {
        getStyleClass().add("slot");
        setMinWidth(0);
    }

    @Override
    public void requestLayout() {
        measuredAt = Double.NaN;
        super.requestLayout();
    }

    @Override
    protected void layoutChildren() {
        // A block that changes while it is being laid out does not ask again.
        measuredAt = Double.NaN;
        super.layoutChildren();
    }

    @Override
    protected double computeMinHeight(double width) {
        measure(width);
        return leastHeight;
    }

    @Override
    protected double computePrefHeight(double width) {
        measure(width);
        return height;
    }

    private void measure(double width) {
        if (width != measuredAt) {
            leastHeight = super.computeMinHeight(width);
            height = super.computePrefHeight(width);
            measuredAt = width;
        }
    }
}
