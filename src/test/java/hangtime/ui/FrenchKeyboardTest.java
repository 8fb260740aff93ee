package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Playback;
import hangtime.ui.widgets.Keys;
import java.io.IOException;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Sends the window the events that {@code KeysTest} lists. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It sends the events that Linux does.")
class FrenchKeyboardTest extends WindowTest {
    private void send(EventType<KeyEvent> type, KeyCode code, String text, boolean shift, boolean shortcut) {
        KeyEvent event =
                new KeyEvent(type, "", text, code, shift, shortcut && !Keys.ON_A_MAC, false, shortcut && Keys.ON_A_MAC);
        interact(() -> front().getScene().getFocusOwner().fireEvent(event));
        layOut();
    }

    /** Shift comes up first, so the key is let go as another character. */
    private void typeWithShift(KeyCode code, String text, String without) {
        send(KeyEvent.KEY_PRESSED, code, text, true, false);
        send(KeyEvent.KEY_RELEASED, code, without, false, false);
    }

    @Test
    void theTextIsZoomedAndPutBack() throws IOException {
        openLessons("Text.");
        settle();

        send(KeyEvent.KEY_PRESSED, KeyCode.DIGIT6, "-", false, true);
        assertThat(notebook.preference("zoom")).hasValue("0.9");
        send(KeyEvent.KEY_PRESSED, KeyCode.UNDEFINED, "0", true, true);
        assertThat(notebook.preference("zoom")).hasValue("1.0");
        send(KeyEvent.KEY_PRESSED, KeyCode.EQUALS, "+", true, true);
        assertThat(notebook.preference("zoom")).hasValue("1.1");
        send(KeyEvent.KEY_PRESSED, KeyCode.MINUS, "6", true, true);
        assertThat(notebook.preference("zoom")).hasValue("1.1");
    }

    @Test
    void aSceneStepsAtAFullStopAndAnswersADigitEveryTime() {
        openBuiltIn();
        settle();
        interact(find(".sim-card .scene")::requestFocus);

        for (int round = 0; round < 2; round++) {
            typeWithShift(KeyCode.AMPERSAND, "1", "&");
            assertThat(inForce()).isZero();
            typeWithShift(KeyCode.UNDEFINED, "2", "é");
            assertThat(inForce()).isOne();
        }
        push(KeyCode.P);
        Playback<?> playback = experiment(page()).playback();
        long before = playback.lead().now().step();
        typeWithShift(KeyCode.SEMICOLON, ".", ";");
        assertThat(playback.lead().now().step()).isEqualTo(before + 1);
    }

    private int inForce() {
        return find(".sim-card .shortcut").getParent().getChildrenUnmodifiable().stream()
                .map(button -> button.getPseudoClassStates().toString().contains("in-force"))
                .toList()
                .indexOf(true);
    }

    @Test
    void aDigitCountsAHandAltUndoesItAndAFullStopBlanksTheSlide() throws IOException {
        openLessons("""
                ```quiz
                id: which
                ask: Which?
                choices:
                  - text: This
                    correct: true
                  - text: That
                ```
                """);
        settle();
        push(KeyCode.F5);
        settle();

        typeWithShift(KeyCode.AMPERSAND, "1", "&");
        typeWithShift(KeyCode.DIGIT1, "1", "&");
        assertThat(textOf(find(".tally .count")).strip()).isEqualTo("2");
        assertThat(textOf(front().getScene().getRoot())).contains(Keys.named("Alt undoes"));
        KeyEvent withAlt = new KeyEvent(KeyEvent.KEY_PRESSED, "", "1", KeyCode.AMPERSAND, true, false, true, false);
        interact(() -> front().getScene().getFocusOwner().fireEvent(withAlt));
        layOut();
        assertThat(textOf(find(".tally .count")).strip()).isEqualTo("1");
        typeWithShift(KeyCode.SEMICOLON, ".", ";");
        assertThat(front().getScene().lookup(".blank").isVisible()).isTrue();
    }
}
