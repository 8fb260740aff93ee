package hangtime.ui.prose;

import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Finds the passages on a page, and knows what stands between them when they are copied. */
final class Passages {
    private static final String MARKER = "marker";

    /** The labels that are part of the text. Others name a control or show a reading. */
    private static final Set<String> LABELS = Set.of(MARKER, "lesson-title", "term-name", "verdict");

    private Passages() {}

    static Optional<Passage> of(Node node) {
        if (node instanceof Passage passage) {
            return Optional.of(passage);
        } else if (node instanceof FormulaView formula) {
            return Optional.of(new Passage.Whole(formula, formula.words()));
        } else if (node instanceof Label label && !Collections.disjoint(label.getStyleClass(), LABELS)) {
            return Optional.of(new Passage.Whole(label, label.getText()));
        }
        return Optional.empty();
    }

    /** Those that are on show in a node, in reading order. */
    static List<Passage> in(Node node) {
        List<Passage> found = new ArrayList<>();
        collect(node, found);
        return found;
    }

    private static void collect(Node node, List<Passage> found) {
        if (node.isVisible()) {
            of(node).ifPresentOrElse(found::add, () -> {
                if (node instanceof Parent parent) {
                    parent.getChildrenUnmodifiable().forEach(child -> collect(child, found));
                }
            });
        }
    }

    /** From a margin, the passage alongside is nearer than one just above or below. */
    static Optional<Passage> nearest(List<Passage> passages, Point2D inScene) {
        return passages.stream().min(Comparator.comparingDouble(passage -> {
            Bounds box = passage.node().localToScene(passage.node().getLayoutBounds());
            return gap(inScene.getX(), box.getMinX(), box.getMaxX())
                    + 10 * gap(inScene.getY(), box.getMinY(), box.getMaxY());
        }));
    }

    /** How far a value lies outside a range. */
    private static double gap(double value, double min, double max) {
        return Math.max(0, Math.max(min - value, value - max));
    }

    /** Tabs and single line breaks let a table be pasted into a spreadsheet. */
    static String between(Node earlier, Node later) {
        if (earlier.getParent() instanceof TableGrid table && table.equals(later.getParent())) {
            return GridPane.getColumnIndex(later) > 0 ? "\t" : "\n";
        } else if (earlier.getStyleClass().contains(MARKER)) {
            return " ";
        }
        return later.getStyleClass().contains(MARKER) ? "\n" : "\n\n";
    }

    /** Takes out what the page adds to steer its line breaks, which a compiler would refuse. */
    static String withOrdinarySpaces(String text) {
        return text.replace('\u00a0', ' ').replace(PlainText.JOINER, "").replace("\u200e", "");
    }
}
