package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class RightToLeftWindowTest extends WindowTest {
    @Test
    void wordsRunFromTheRightMarginRoundTheirCodeEvenAfterAResize() throws IOException {
        openLessons("# T\n\nאחת. `vy` שתיים. *שלוש*");
        settle();
        interact(() -> ((Region) find(".prose")).setMaxWidth(400));
        layOut();

        assertThat(place(word("אחת.")).getMaxX())
                .isCloseTo(place(find(".prose")).getMaxX(), within(2.0));
        assertThat(place(word("אחת.")).getCenterX())
                .isGreaterThan(place(word("vy")).getCenterX());
        assertThat(place(word("vy")).getCenterX())
                .isGreaterThan(place(word("שתיים.")).getCenterX());
        assertThat(((Text) word("שלוש")).getFont().getStyle()).isEqualTo("Bold");
    }

    @Test
    void aSimulatorInRightToLeftTextIsNotMirrored() throws IOException {
        openLessons("# T\n\n> אחת שתיים\n>\n> ```sim\n> use: launch\n> ```");
        settle();
        assertThat(find(".callout").getEffectiveNodeOrientation()).isEqualTo(NodeOrientation.RIGHT_TO_LEFT);
        assertThat(find(".sim-card").getLocalToSceneTransform().getMxx()).isPositive();
    }

    private Node word(String text) {
        return page().lookupAll(".words").stream()
                .filter(node -> ((Text) node).getText().strip().equals(text))
                .findFirst()
                .orElseThrow();
    }

    private static Bounds place(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
