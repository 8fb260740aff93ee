package hangtime.ui.prose;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;

/** A paragraph that has glossary terms in it. JavaFX underlines only with a solid line, so it draws their dotted ones. */
final class TermFlow extends ProseFlow {
    static final String TERM = "term";

    private final Path dots = addPath("term-dots");

    TermFlow(List<Node> spans) {
        super(spans);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        List<PathElement> lines = new ArrayList<>();
        int start = 0;
        for (Node span : getManagedChildren()) {
            int end = start + letters(span).length();
            if (span instanceof Text text && text.getStyleClass().contains(TERM)) {
                underline(underlineShape(start, end), text.getFont().getSize(), lines);
            }
            start = end;
        }
        draw(dots, lines);
    }

    /** The solid underline is one thin box for each line of text, drawn from its top left corner to its top right. */
    private void underline(PathElement[] solid, double fontSize, List<PathElement> lines) {
        for (int i = 0; i + 1 < solid.length; i++) {
            if (solid[i] instanceof MoveTo left && solid[i + 1] instanceof LineTo right) {
                double y = Math.round(left.getY() + fontSize / 16);
                lines.add(new MoveTo(Math.round(left.getX()), y));
                lines.add(new LineTo(right.getX(), y));
            }
        }
    }
}
