package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class SelectionWindowTest extends WindowTest {
    private static final String NOTHING = "nothing was copied";

    /** Just inside the first or the last letter of some words, so that a selection takes all of them. */
    private Point2D edge(String words, boolean last) {
        Node node = find(page(), words);
        Bounds box = node.localToScreen(node.getLayoutBounds());
        return new Point2D(last ? box.getMaxX() - 1 : box.getMinX() + 1, box.getCenterY());
    }

    private void select(String from, String to) {
        moveTo(edge(from, false)).press(MouseButton.PRIMARY);
        moveTo(edge(to, true)).release(MouseButton.PRIMARY);
    }

    private String copied() {
        String[] text = {""};
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, NOTHING)));
        push(KeyCode.CONTROL, KeyCode.C);
        interact(() -> text[0] = Clipboard.getSystemClipboard().getString());
        return text[0];
    }

    @Test
    void aDragCopiesWhatItCrossesAsPlainTextUntilTheNextClick() throws IOException {
        openLessons("""
                Not this. **Start** with `x = 9 px/s;` and $t^2$ or 10<sup>3</sup>.

                1. One
                2. Two

                | A | B | C |
                | --- | --- | --- |
                | a | | **Cell** too |

                ```java
                int a;
                ```

                > **End** here.
                """);
        settle();
        select("Start", "End");
        assertThat(copied())
                .isEqualTo("Start with x = 9 px/s; and t² or 10³.\n1. One\n2. Two\n\nA\tB\tC\na\t\tCell too\n\n"
                        + "int a;\n\nEnd");

        clickOn(edge("Cell", true));
        assertThat(copied()).isEqualTo(NOTHING);
        press(KeyCode.SHIFT).clickOn(edge("C", false)).release(KeyCode.SHIFT);
        assertThat(copied()).isEqualTo("C\na\t\tCell");
    }

    @Test
    void rightToLeftTextIsSelectedAndHighlightedWhereItStands() throws IOException {
        openLessons("שלום **עולם** זהו משפט");
        settle();
        select("עולם", "עולם");
        assertThat(copied()).isEqualTo("עולם");
        Node highlight = find(page(), ".highlight");
        assertThat(highlight.localToScreen(highlight.getLayoutBounds()).contains(edge("עולם", true)))
                .isTrue();
    }

    @Test
    void selectingALinkOrAChoiceDoesNotActOnItButAClickDoes() throws IOException {
        openLessons("""
                [A link](https://example.org)

                ```quiz
                id: way
                ask: Which way?
                choices:
                  - {text: Straight down, correct: true}
                  - {text: Straight up}
                ```
                """);
        settle();
        RadioButton down =
                (RadioButton) find(find("Straight down").getParent().getParent().getParent(), ".radio-button");
        select("A link", "A link");
        assertThat(copied()).isEqualTo("A link");
        select("Straight down", "Straight down");
        assertThat(copied()).isEqualTo("Straight down");
        assertThat(browsed).isEmpty();
        assertThat(down.isSelected()).isFalse();

        click("A link");
        click("Straight down");
        assertThat(browsed).containsExactly("https://example.org");
        assertThat(down.isSelected()).isTrue();
    }
}
