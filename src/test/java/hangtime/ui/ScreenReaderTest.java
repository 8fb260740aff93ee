package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Asks the window what a screen reader would ask it, and presses things as one would. */
class ScreenReaderTest extends WindowTest {
    private static final Set<AccessibleRole> PRESSED = Set.of(
            AccessibleRole.BUTTON,
            AccessibleRole.HYPERLINK,
            AccessibleRole.TOGGLE_BUTTON,
            AccessibleRole.CHECK_BOX,
            AccessibleRole.RADIO_BUTTON);

    private static Stream<Node> shownIn(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        boolean holdsOurs = !(node instanceof Control) || node instanceof ScrollPane || node instanceof SplitPane;
        List<Node> parts = holdsOurs && node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), parts.stream().flatMap(ScreenReaderTest::shownIn));
    }

    private static String said(Node node) {
        return (String) node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
    }

    /** Whether a screen reader's press becomes the node's action. That is stopped on its way, so the screen stays. */
    private static boolean answersFire(Node node) {
        List<Object> pressed = new ArrayList<>();
        EventHandler<ActionEvent> stop = event -> {
            pressed.add(event.getTarget());
            event.consume();
        };
        node.getScene().addEventFilter(ActionEvent.ACTION, stop);
        node.executeAccessibleAction(AccessibleAction.FIRE);
        node.getScene().removeEventFilter(ActionEvent.ACTION, stop);
        return pressed.contains(node);
    }

    /** Checks all that is on show, and returns the style classes of whatever stands in for a button there. */
    private Set<String> check() {
        settle();
        Set<String> checked = new TreeSet<>();
        interact(() -> shownIn(stage.getScene().getRoot()).toList().forEach(node -> {
            // A click on a choice's words goes to its own radio button.
            boolean clicked =
                    node.getOnMouseClicked() != null && !node.getStyleClass().contains("choice");
            if ((clicked || PRESSED.contains(node.getAccessibleRole())) && !(node instanceof ButtonBase)) {
                assertThat(node.getAccessibleRole()).as("the role of %s", node).isIn(PRESSED);
                assertThat(answersFire(node)).as("%s can be pressed", node).isTrue();
                assertThat(said(node)).as("the name of %s", node).isNotEmpty();
                checked.addAll(node.getStyleClass());
            }
            if (node instanceof TextInputControl || node instanceof ComboBoxBase<?>) {
                assertThat(node.getAccessibleText())
                        .as("what is read in place of the text of %s", node)
                        .isNullOrEmpty();
            }
        }));
        return checked;
    }

    private void fire(Node node) {
        interact(() -> node.executeAccessibleAction(AccessibleAction.FIRE));
        settle();
    }

    @Test
    void onEveryScreenWhatCanBeClickedCanBePressedAndAFieldIsReadAsItsText() {
        openBuiltIn();
        awaitCounts();
        assertThat(check()).contains("lesson-row", "section-row", "task-mark", "summary", "link");

        push(KeyCode.SHORTCUT, KeyCode.K).write("gravity");
        assertThat(check()).contains("result");
        assertThat(said(find("#search.text-field"))).isEqualTo("gravity");

        for (KeyCode screen : List.of(KeyCode.L, KeyCode.J, KeyCode.G, KeyCode.R, KeyCode.I, KeyCode.E)) {
            String before = stage.getTitle();
            push(KeyCode.SHORTCUT, screen);
            check();
            assertThat(stage.getTitle()).isNotEqualTo(before);
        }
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        check();
        assertThat(stage.getTitle()).startsWith("My game");
    }

    @Test
    void aPressOpensAFoldALinkALessonAndASearchHit() throws IOException {
        openLessons(
                "# One\n\n<details><summary>Why $t^2$?</summary>\n\nSee [the next](1.md).\n\n</details>\n",
                "# Two\n\nA parabola.");
        assertThat(check()).contains("summary");
        assertThat(said(find(".summary"))).isEqualTo("Why t squared?, folded");

        fire(find(".summary"));
        fire(find(".folded .link"));
        assertThat(stage.getTitle()).startsWith("Two");
        fire(find("#outline-one"));
        assertThat(stage.getTitle()).startsWith("One");
        push(KeyCode.SHORTCUT, KeyCode.K).write("parabola");
        fire(find(".result"));
        assertThat(stage.getTitle()).startsWith("Two");
    }

    @Test
    void aPressOfTheJumpButtonJumps() throws IOException {
        openLessons("```sim\nuse: jumper\n```\n");
        settle();
        interact(() -> find(".pad-jump").executeAccessibleAction(AccessibleAction.FIRE));
        play(0.05);

        assertThat(experiment(page()).runners().get(0).state().onGround()).isFalse();
    }

    @Test
    void formulasAreReadInWordsAndCodeAsItIsWritten() throws IOException {
        openLessons("""
                It rises $\\frac{v_0^2}{2g}$ in all.

                ```java
                vy += g;
                ```

                ```quiz
                id: which
                ask: Which?
                choices:
                  - text: $t^2$
                    correct: true
                  - text: $\\sqrt{t}$
                ```
                """);
        settle();

        assertThat(said(find(".text-slot .prose"))).isEqualTo("It rises v zero squared over 2 g in all.");
        assertThat(said(find(".code-block .styled-text-area"))).isEqualTo("vy += g;");
        assertThat(page().lookupAll(".radio-button").stream().map(ScreenReaderTest::said))
                .containsExactlyInAnyOrder("t squared", "the square root of t");
    }
}
