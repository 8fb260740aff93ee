package hangtime.ui.widgets;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A column that remembers its height. JavaFX does not remember a height that depends on a width, so each box round a
 * paragraph would otherwise multiply the number of times that its text is measured.
 */
public class MeasuredBox extends VBox {
    private double leastAt = Double.NaN;
    private double preferredAt = Double.NaN;
    private double least;
    private double preferred;

    public MeasuredBox(Node... children) {
        getChildren().addAll(children);
    }

    @Override
    public void requestLayout() {
        forget();
        super.requestLayout();
    }

    @Override
    protected void layoutChildren() {
        // A child that changes while it is being laid out does not ask again.
        forget();
        super.layoutChildren();
    }

    @Override
    protected double computeMinHeight(double width) {
        if (width != leastAt) {
            least = super.computeMinHeight(width);
            leastAt = width;
        }
        return least;
    }

    @Override
    protected double computePrefHeight(double width) {
        if (width != preferredAt) {
            preferred = super.computePrefHeight(width);
            preferredAt = width;
        }
        return preferred;
    }

    private void forget() {
        leastAt = Double.NaN;
        preferredAt = Double.NaN;
    }
}
