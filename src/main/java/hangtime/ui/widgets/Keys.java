package hangtime.ui.widgets;

import hangtime.text.KeyNames;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventTarget;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/**
 * What a key means on any layout, and what it is called on this system.
 *
 * <p>JavaFX's code for a key says little about what it types. On a French keyboard, a full stop is SEMICOLON with
 * Shift. The key that has "-" and, with Shift, "6" is DIGIT6 on Windows and MINUS on Linux, where most other digits
 * have no code at all. So for digits and punctuation the event's text decides.
 */
public final class Keys {
    public static final boolean ON_A_MAC = System.getProperty("os.name", "").startsWith("Mac");

    private static final boolean ON_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private static final Map<String, KeyCode> BY_TEXT = Map.of(
            ".", KeyCode.PERIOD, ",", KeyCode.COMMA, "-", KeyCode.MINUS, "=", KeyCode.EQUALS, "+", KeyCode.EQUALS);

    private Keys() {}

    /** The key that was meant. The keypad's count as the others do, and plus as equals. */
    public static KeyCode codeOf(KeyEvent event) {
        return typed(event).orElseGet(() -> offTheKeypad(event.getCode()));
    }

    /** Whether Shift is held for its own sake, and not because the layout needs it to type this key. */
    public static boolean isShifted(KeyEvent event) {
        return event.isShiftDown()
                && codeOf(event) != KeyCode.EQUALS
                && (typed(event).isEmpty() || event.getCode().isKeypadKey());
    }

    public static boolean match(KeyCombination keys, KeyEvent event) {
        return keys.match(new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                codeOf(event),
                isShifted(event),
                event.isControlDown(),
                event.isAltDown(),
                event.isMetaDown()));
    }

    /** Whether keys that are aimed at it are typing. */
    public static boolean isText(EventTarget target) {
        return target instanceof TextInputControl || target instanceof CodeArea;
    }

    /** The digit that a key types, or else has on its cap, or -1. */
    public static int digitOf(KeyEvent event) {
        return meanings(event)
                .filter(KeyCode::isDigitKey)
                .mapToInt(digit -> digit.getCode() - '0')
                .findFirst()
                .orElse(-1);
    }

    /** Which of a presenter's keys this is. They are named as JavaFX's codes are. */
    public static <K extends Enum<K>> Optional<K> among(K[] keys, KeyEvent event) {
        return meanings(event)
                .flatMap(code -> Stream.of(keys).filter(key -> key.name().equals(code.name())))
                .findFirst();
    }

    /** Words of ours that name keys as Windows and Linux do, put as this system names them. */
    public static String named(String words) {
        return ON_A_MAC ? KeyNames.onAMac(words) : words;
    }

    private static Stream<KeyCode> meanings(KeyEvent event) {
        return Stream.of(codeOf(event), offTheKeypad(event.getCode()));
    }

    private static Optional<KeyCode> typed(KeyEvent event) {
        String text = ON_WINDOWS ? textOnWindows(event) : event.getText();
        return text.matches("[0-9]")
                ? Optional.of(KeyCode.valueOf("DIGIT" + text))
                : Optional.ofNullable(BY_TEXT.get(text));
    }

    /** On Windows the text ignores Shift. A digit's key that types something else has its digit on Shift. */
    static String textOnWindows(KeyEvent event) {
        if (!event.isShiftDown()) {
            return event.getText();
        }
        if (event.getCode().isDigitKey() && !event.getText().matches("[0-9]?")) {
            return event.getCode().getChar();
        }
        return event.getText().equals(";") ? "." : "";
    }

    private static KeyCode offTheKeypad(KeyCode code) {
        return switch (code) {
            case PLUS, ADD -> KeyCode.EQUALS;
            case SUBTRACT -> KeyCode.MINUS;
            default -> KeyCode.valueOf(code.name().replace("NUMPAD", "DIGIT").replace("KP_", ""));
        };
    }
}
