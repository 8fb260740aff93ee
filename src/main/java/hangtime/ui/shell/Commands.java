package hangtime.ui.shell;

import hangtime.ui.widgets.Keys;
import hangtime.ui.widgets.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/** The window's commands, each with a name and a key. */
final class Commands {

    private final Map<KeyCombination, Runnable> actions = new LinkedHashMap<>();
    private final Map<String, String> names = new LinkedHashMap<>();

    /** A filter sees the keys first, so they work wherever the focus is. */
    Subscription listenTo(Scene scene) {
        EventHandler<KeyEvent> filter = this::pressed;
        scene.addEventFilter(KeyEvent.KEY_PRESSED, filter);
        return () -> scene.removeEventFilter(KeyEvent.KEY_PRESSED, filter);
    }

    /** Each key as it is written, with the name of its command. */
    List<Map.Entry<String, String>> keys() {
        return names.entrySet().stream().map(Map.Entry::copyOf).toList();
    }

    /** A button with its name on it, which leads to another screen. */
    Button place(String name, Feather icon, String keys, Runnable action) {
        Button button = button(name, icon, keys, action);
        button.setText(name);
        return button;
    }

    KeyCombination add(String name, String keys, Runnable action) {
        KeyCombination combination = KeyCombination.keyCombination(keys);
        actions.put(combination, action);
        names.put(combination.getDisplayText(), name);
        return combination;
    }

    Button button(String name, Feather icon, String keys, Runnable action) {
        Button button = Widgets.iconButton(name + " (" + add(name, keys, action).getDisplayText() + ")", icon, action);
        button.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    private void pressed(KeyEvent pressed) {
        // On a Mac, Alt with an arrow moves through text by words.
        if (Keys.ON_A_MAC && pressed.getCode().isArrowKey() && Keys.isText(pressed.getTarget())) {
            return;
        }
        actions.entrySet().stream()
                .filter(command -> Keys.match(command.getKey(), pressed))
                .findFirst()
                .ifPresent(command -> {
                    pressed.consume();
                    command.getValue().run();
                });
    }
}
