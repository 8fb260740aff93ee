package hangtime.ui.prose;

import hangtime.course.Block;
import hangtime.course.Span;
import hangtime.text.Direction;
import hangtime.ui.widgets.CanvasPen;
import hangtime.ui.widgets.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.text.TextAlignment;
import javafx.scene.text.TextFlow;

/** A lesson's table, as wide as the text, with each column's share following from its longest cell. */
final class TableGrid extends GridPane {
    TableGrid(Block.Table table, Direction direction, Function<List<Span>, TextFlow> flow) {
        getStyleClass().add("grid");
        setMinWidth(0);
        double[] weights = new double[table.rows().get(0).size()];
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                Block.Cell cell = table.rows().get(row).get(column);
                TextFlow text = Styles.classed(flow.apply(cell.spans()), row == 0 ? "head" : "body");
                text.setTextAlignment(alignment(cell, direction));
                add(text, column, row);
                weights[column] = Math.max(weights[column], weightOf(cell));
            }
        }
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            getColumnConstraints().add(column);
        }
    }

    /** Long cells wrap, so they need less than their share. A name in code cannot. */
    private static double weightOf(Block.Cell cell) {
        int longestName = cell.spans().stream()
                .filter(span -> span.is(Span.Style.CODE))
                .flatMap(span -> Stream.of(span.text().split(" ")))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return Math.max(Math.pow(Span.textOf(cell.spans()).length() + 4, 0.75), 0.8 * longestName);
    }

    /** In right-to-left text, JavaFX's left is the right. A cell that runs the other way still lines up with its column. */
    private static TextAlignment alignment(Block.Cell cell, Direction table) {
        TextAlignment written = CanvasPen.alignment(cell.align());
        boolean mirrored = Span.directionOf(cell.spans()) == Direction.RIGHT_TO_LEFT;
        boolean onRight = table == Direction.RIGHT_TO_LEFT || written == TextAlignment.RIGHT;
        return written == TextAlignment.CENTER
                ? written
                : onRight == mirrored ? TextAlignment.LEFT : TextAlignment.RIGHT;
    }
}
