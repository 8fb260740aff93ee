package hangtime.ui.present;

import hangtime.study.SlidesPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Widgets;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.GenericStyledArea;

/**
 * The keyboard while a slide is on show. A card's buttons always answer to their keys, but its game has the arrows and
 * Space only once it has been given the focus, since some clickers send those.
 */
record SlideKeys(SlideWindow window, SlidesPresenter slides) {
    /** Whether this is a clicker's blank key. It is that whatever is on show, unless someone is typing. */
    static boolean blanks(KeyEvent event) {
        boolean typing = event.getTarget() instanceof TextInputControl
                || (event.getTarget() instanceof GenericStyledArea<?, ?, ?> code && code.isEditable());
        return (event.getCode() == KeyCode.B || event.getCode() == KeyCode.PERIOD)
                && !(typing || event.isShortcutDown() || event.isAltDown());
    }

    /** Sees each key before anything on the slide does, and says whether it took it. */
    boolean first(KeyEvent event, Node shown) {
        KeyCode code = event.getCode();
        Node target = event.getTarget() instanceof Node node ? node : shown;
        Optional<SimView<?>> card = Optional.ofNullable((SimView<?>) shown.lookup(".sim-card"));
        if (code == KeyCode.PAGE_DOWN || code == KeyCode.PAGE_UP) {
            window.press(code == KeyCode.PAGE_DOWN ? 1 : -1, event.isShiftDown());
        } else if (target instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
            return false;
        } else if (code == KeyCode.O) {
            window.showOverview();
        } else if (code == KeyCode.I) {
            window.offerWhatIf();
        } else if (Widgets.digitOf(code) > 0 && slides.hands().isPresent()) {
            slides.hands().orElseThrow().add(Widgets.digitOf(code) - 1, event.isShiftDown() ? -1 : 1);
        } else if (hasKeysOfItsOwn(target, shown)) {
            return false;
        } else if (code == KeyCode.ENTER && card.isPresent()) {
            card.get().focusScene();
        } else if (card.isPresent() && (code.isLetterKey() || code.isDigitKey() || code == KeyCode.COMMA)) {
            tap(card.get().lookup(".scene"), event);
        } else {
            return last(event);
        }
        return true;
    }

    /** Takes a key that turns slides, if nothing on the slide has used it. */
    boolean last(KeyEvent event) {
        switch (event.getCode()) {
            case RIGHT, DOWN, KP_RIGHT, KP_DOWN, SPACE -> window.press(1, event.isShiftDown());
            case LEFT, UP, KP_LEFT, KP_UP -> window.press(-1, event.isShiftDown());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A button that was clicked keeps the focus, but only one that was tabbed to is meant to have Space. */
    private static boolean hasKeysOfItsOwn(Node target, Node shown) {
        return target.getStyleClass().contains("scene")
                || target.getStyleClass().contains("sketch")
                || target instanceof Slider
                || (target.isFocusVisible() && !target.equals(shown));
    }

    private static void tap(Node scene, KeyEvent event) {
        scene.fireEvent(event.copyFor(scene, scene));
        scene.fireEvent(event.copyFor(scene, scene, KeyEvent.KEY_RELEASED));
    }
}
