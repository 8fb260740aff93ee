package hangtime.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The events for Linux were recorded from JavaFX 21 under the "fr" layout. Those for Windows and macOS follow Glass's
 * ViewContainer.cpp and GlassKey.m.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Keys would take the events of other systems for its own.")
class KeysTest {
    private static KeyEvent pressed(KeyCode code, String text, boolean shift) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, false, false, false);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            French full stop               | SEMICOLON | . | true  | PERIOD    | false | -1
            French semicolon               | SEMICOLON | ; | false | SEMICOLON | false | -1
            French minus on Linux          | MINUS     | - | false | MINUS     | false | -1
            French 6 on Linux              | MINUS     | 6 | true  | DIGIT6    | false | 6
            French 1 on Linux              | AMPERSAND | 1 | true  | DIGIT1    | false | 1
            French 2 on Linux              | UNDEFINED | 2 | true  | DIGIT2    | false | 2
            French 1 on macOS              | DIGIT1    | 1 | true  | DIGIT1    | false | 1
            The same key without Shift     | DIGIT1    | & | false | DIGIT1    | false | 1
            German plus                    | PLUS      | + | false | EQUALS    | false | -1
            Swiss plus                     | DIGIT1    | + | true  | EQUALS    | false | 1
            American 1 with Shift          | DIGIT1    | ! | true  | DIGIT1    | true  | 1
            The keypad with Shift on macOS | NUMPAD3   | 3 | true  | DIGIT3    | true  | 3
            A letter                       | B         | B | true  | B         | true  | -1
            """)
    void aKeyMeansWhatItTypes(
            String name, KeyCode code, String text, boolean shift, KeyCode meant, boolean shifted, int digit) {
        KeyEvent event = pressed(code, text, shift);

        assertThat(Keys.codeOf(event)).isEqualTo(meant);
        assertThat(Keys.isShifted(event)).isEqualTo(shifted);
        assertThat(Keys.digitOf(event)).isEqualTo(digit);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            French full stop      | SEMICOLON | ; | true  | PERIOD    | false | -1
            French semicolon      | SEMICOLON | ; | false | SEMICOLON | false | -1
            French minus          | DIGIT6    | - | false | MINUS     | false | 6
            French 6              | DIGIT6    | - | true  | DIGIT6    | false | 6
            French 1              | DIGIT1    | & | true  | DIGIT1    | false | 1
            American 1 with Shift | DIGIT1    | 1 | true  | DIGIT1    | true  | 1
            American plus         | EQUALS    | = | true  | EQUALS    | false | -1
            A letter              | B         | b | true  | B         | true  | -1
            """)
    void onWindowsTheTextIgnoresShift(
            String name, KeyCode code, String text, boolean shift, KeyCode meant, boolean shifted, int digit) {
        KeyEvent event = pressed(code, Keys.textOnWindows(pressed(code, text, shift)), shift);

        assertThat(Keys.codeOf(event)).isEqualTo(meant);
        assertThat(Keys.isShifted(event)).isEqualTo(shifted);
        assertThat(Keys.digitOf(event)).isEqualTo(digit);
    }
}
