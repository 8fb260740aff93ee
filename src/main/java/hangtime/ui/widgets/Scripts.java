package hangtime.ui.widgets;

import hangtime.text.Direction;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.text.Font;

/** Sets text in the scripts that run from right to left. */
public final class Scripts {
    /**
     * Inter has no Arabic or Hebrew. On Linux, JavaFX reverses the pieces of a line that takes its letters from one font
     * and its full stops from another, so such text needs one font that has both.
     */
    private static final class RightToLeftFont {
        static final String STYLE = List.of("Segoe UI", "DejaVu Sans", "Arial", "FreeSans").stream()
                .filter(Font.getFamilies()::contains)
                .findFirst()
                .map("-fx-font-family: \"%s\";"::formatted)
                .orElse("");
    }

    private static final String LETTER = "[\\p{IsArabic}\\p{IsHebrew}]";

    private Scripts() {}

    /** Gives a node a font that has the letters of its text. */
    public static <T extends Node> T lettered(T node, String text) {
        node.setStyle(Direction.hasRightToLeft(text) ? RightToLeftFont.STYLE : "");
        return node;
    }

    /** Lays a node out, with all that is inside it, the way that its text runs. */
    public static <T extends Node> T directed(T node, Direction direction) {
        node.setNodeOrientation(
                direction == Direction.RIGHT_TO_LEFT ? NodeOrientation.RIGHT_TO_LEFT : NodeOrientation.LEFT_TO_RIGHT);
        return node;
    }

    /** Shows an author's or a student's words in a control, in the right font and the right way round. */
    public static <T extends Labeled> T show(T control, String text) {
        Direction direction = Direction.of(text);
        control.setText(direction == Direction.RIGHT_TO_LEFT ? cutByMarks(text) : text);
        return directed(lettered(control, text), direction);
    }

    /**
     * Cuts right-to-left text wherever a line may end. On Linux, JavaFX draws a piece of it that it has to cut itself
     * whole on the first line, and its end again on the second.
     */
    public static List<String> pieces(String text) {
        if (!Direction.hasRightToLeft(text)) {
            return List.of(text);
        }
        BreakIterator breaks = BreakIterator.getLineInstance();
        breaks.setText(text);
        List<String> pieces = new ArrayList<>();
        for (int from = 0; breaks.next() != BreakIterator.DONE; from = breaks.current()) {
            pieces.add(text.substring(from, breaks.current()));
        }
        return pieces;
    }

    /** A label is one node, so it is cut by unseen left-to-right marks. One would misplace a Latin word's space. */
    private static String cutByMarks(String text) {
        String beforeWord = "(?=\\p{P}?" + LETTER + ")";
        return text.replaceAll("(?<=" + LETTER + "\\P{L}{0,8}[ -])" + beforeWord, "\u200e")
                .replaceAll(" " + beforeWord, "\u00a0");
    }
}
