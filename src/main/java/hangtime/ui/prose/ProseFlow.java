package hangtime.ui.prose;

import static java.util.stream.Collectors.joining;

import hangtime.text.Direction;
import hangtime.text.ReadableTex;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Styles;
import java.util.List;
import java.util.regex.Pattern;
import javafx.geometry.NodeOrientation;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.HitInfo;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** A paragraph that keeps to its own margin, whichever way it runs, and shows what is selected in it. */
class ProseFlow extends TextFlow implements Passage {
    /** Each of "body.vy", "9.8" and "doesn't" is one word, and so is any other single character. */
    private static final Pattern WORD = Pattern.compile("(?Us)\\w++(?:['’.]\\w++)*+|.");

    private IndexRange selected = new IndexRange(0, 0);
    private @Nullable Path highlight;

    ProseFlow(List<Node> spans) {
        getChildren().addAll(spans);
    }

    /** A span as the flow counts it, in which a formula or a key is one character. */
    static String letters(Node span) {
        return span instanceof Text text ? text.getText() : "\ufffc";
    }

    private String letters() {
        return this.<Node>getManagedChildren().stream().map(ProseFlow::letters).collect(joining());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public int length() {
        return letters().length();
    }

    @Override
    public int indexAt(Point2D point) {
        return Math.min(hit(point).getInsertionIndex(), length());
    }

    @Override
    public IndexRange wordAt(Point2D point) {
        int letter = hit(point).getCharIndex();
        return WORD.matcher(letters())
                .results()
                .filter(word -> word.start() <= letter)
                .reduce((earlier, later) -> later)
                .map(word -> new IndexRange(word.start(), word.end()))
                .orElse(new IndexRange(0, 0));
    }

    private HitInfo hit(Point2D point) {
        double x = isRightToLeft() ? textEdge() - point.getX() : point.getX() - textEdge();
        return hitTest(new Point2D(x, point.getY() - snappedTopInset()));
    }

    /** JavaFX 21 measures a flow's text from inside its padding, and from the side at which its lines start. */
    private double textEdge() {
        return isRightToLeft() ? getWidth() - snappedRightInset() : snappedLeftInset();
    }

    private boolean isRightToLeft() {
        return getEffectiveNodeOrientation() == NodeOrientation.RIGHT_TO_LEFT;
    }

    /** Adds a path that takes no room, to {@link #draw} on. */
    final Path addPath(String styleClass) {
        Path path = Scripts.directed(Styles.classed(new Path(), styleClass), Direction.LEFT_TO_RIGHT);
        path.setManaged(false);
        path.setMouseTransparent(true);
        getChildren().add(path);
        return path;
    }

    /** Puts a shape that the flow has measured in line with its text. */
    final void draw(Path path, List<PathElement> shape) {
        path.getElements().setAll(shape);
        path.getTransforms().setAll(new Affine(isRightToLeft() ? -1 : 1, 0, textEdge(), 0, 1, snappedTopInset()));
    }

    @Override
    public String text(int from, int to) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (Node span : getManagedChildren()) {
            int end = start + letters(span).length();
            if (start < to && end > from) {
                text.append(words(span, Math.max(from, start) - start, Math.min(to, end) - start));
            }
            start = end;
        }
        return text.toString();
    }

    private static String words(Node span, int from, int to) {
        if (span instanceof FormulaView formula) {
            return formula.words();
        } else if (span instanceof Label key) {
            return key.getText();
        } else if (span instanceof TextFlow code) {
            return code.getChildren().stream().map(ProseFlow::letters).collect(joining());
        }
        String words = letters(span).substring(from, to);
        if (span.getStyleClass().contains("superscript")) {
            return ReadableTex.raised(words);
        }
        return span.getStyleClass().contains("subscript") ? ReadableTex.lowered(words) : words;
    }

    @Override
    public void highlight(int from, int to) {
        if (highlight == null) {
            highlight = addPath("highlight");
        }
        selected = new IndexRange(from, to);
        drawHighlight();
    }

    private void drawHighlight() {
        if (highlight != null) {
            draw(highlight, List.of(rangeShape(selected.getStart(), selected.getEnd())));
        }
    }

    @Override
    protected void layoutChildren() {
        if (isRightToLeft()) {
            // JavaFX leaves lines that still fit where they were, though the right margin has moved. Measuring resets
            // them.
            computePrefWidth(USE_COMPUTED_SIZE);
        }
        super.layoutChildren();
        drawHighlight();
    }
}
