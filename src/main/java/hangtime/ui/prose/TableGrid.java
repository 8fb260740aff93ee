package hangtime.ui.prose;

import hangtime.course.Block;
import hangtime.course.Span;
import hangtime.ui.widgets.CanvasPen;
import hangtime.ui.widgets.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.text.TextFlow;

/** A lesson's table, as wide as the text, with each column's share following from its longest cell. */
final class TableGrid extends GridPane {
    TableGrid(Block.Table table, Function<List<Span>, TextFlow> flow) {
        getStyleClass().add("grid");
        setMinWidth(0);
        double[] weights = new double[table.rows().get(0).size()];
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                Block.Cell cell = table.rows().get(row).get(column);
                TextFlow text = Styles.classed(flow.apply(cell.spans()), row == 0 ? "head" : "body");
                text.setTextAlignment(CanvasPen.alignment(cell.align()));
                add(text, column, row);
                // Long cells wrap, so they need less than their share.
                weights[column] = Math.max(
                        weights[column], Math.pow(Span.textOf(cell.spans()).length() + 4, 0.75));
            }
        }
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            getColumnConstraints().add(column);
        }
    }
}
