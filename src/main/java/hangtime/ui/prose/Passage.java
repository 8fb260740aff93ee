package hangtime.ui.prose;

import hangtime.ui.widgets.Styles;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.IndexRange;

/** A run of the page's text that can be selected, such as a paragraph or a table's cell. */
interface Passage {
    Node node();

    int length();

    /** The place between two letters that is nearest to a point of the node. */
    int indexAt(Point2D point);

    /** What a double click at a point of the node selects. */
    default IndexRange wordAt(Point2D point) {
        return new IndexRange(0, length());
    }

    String text(int from, int to);

    /** An empty range takes the highlight away. */
    void highlight(int from, int to);

    /** One that is selected whole or not at all, as a formula or a bullet is. */
    record Whole(Node node, String words) implements Passage {
        @Override
        public int length() {
            return 1;
        }

        @Override
        public int indexAt(Point2D point) {
            return point.getX() < node.getLayoutBounds().getCenterX() ? 0 : 1;
        }

        @Override
        public String text(int from, int to) {
            return words;
        }

        @Override
        public void highlight(int from, int to) {
            Styles.mark(node, "highlighted", from < to);
        }
    }
}
