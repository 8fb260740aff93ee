package hangtime.ui.sim;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.draw.Instrument;
import hangtime.draw.Tape;
import hangtime.engine.Control;
import hangtime.engine.Playback;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Plays a simulator from the keyboard while its scene has the focus, and says which keys do what. */
final class Keys {
    private static final double TAPE_NUDGE = 2;
    private static final Map<KeyCode, Control> GAME_KEYS = Map.of(
            KeyCode.SPACE, Control.JUMP,
            KeyCode.UP, Control.JUMP,
            KeyCode.LEFT, Control.LEFT,
            KeyCode.RIGHT, Control.RIGHT,
            KeyCode.F, Control.FLIP);

    private final Bench<?> bench;
    private final SceneView<?> scene;
    private final Consumer<Shortcut> shortcuts;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    Keys(Bench<?> bench, SceneView<?> scene, Consumer<Shortcut> shortcuts) {
        this.bench = bench;
        this.scene = scene;
        this.shortcuts = shortcuts;
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventHandler(KeyEvent.KEY_RELEASED, event -> released(event.getCode()));
        scene.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            scene.requestFocus();
            // Left to bubble, the press would hand the focus to the page.
            event.consume();
        });
        // A key that comes up in another window is never reported here. A node loses its focus with its window.
        scene.focusedProperty().subscribe(() -> {
            if (!scene.isFocused()) {
                List.copyOf(down).forEach(this::released);
            }
        });
    }

    /** Each key, with what it does. */
    List<Map.Entry<String, String>> hints() {
        SimCard<?> card = bench.card();
        List<Map.Entry<String, String>> hints = new ArrayList<>();
        if (!card.spec().isPlayed()) {
            hints.add(Map.entry("Space", card.spec().verb().toLowerCase(Locale.ROOT)));
        }
        if (card.pad().contains(Control.JUMP)) {
            hints.add(Map.entry("Space", "jump"));
        }
        if (card.pad().contains(Control.LEFT) || card.pad().contains(Control.RIGHT)) {
            hints.add(Map.entry("← →", "walk"));
        }
        if (card.pad().contains(Control.FLIP)) {
            hints.add(Map.entry("F", "flip"));
        }
        if (card.spec().isPlayed()) {
            hints.add(Map.entry("R", "reset"));
        }
        if (presets().size() > 1) {
            hints.add(Map.entry("G", "next world"));
        }
        if (card.buttons().size() > 1) {
            hints.add(Map.entry("1–" + Math.min(9, card.buttons().size()), "buttons"));
        }
        if (card.instruments().contains(Instrument.HITBOXES)) {
            hints.add(Map.entry("D", "hitboxes"));
        }
        hints.add(Map.entry("P", "pause"));
        return hints;
    }

    private void pressed(KeyEvent event) {
        KeyCode key = event.getCode();
        if (bench.isLocked() || handleRepeatingKey(event) || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        Runnable action = actionOf(key);
        if (action != null) {
            event.consume();
            // A held key repeats, and only its first press counts.
            if (down.add(key)) {
                action.run();
            }
        }
    }

    /** Handles the keys that go on acting while they are held, and says whether this was one. */
    private boolean handleRepeatingKey(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.COMMA || key == KeyCode.PERIOD) {
            bench.time(key == KeyCode.COMMA ? Playback::stepBack : Playback::stepForward);
        } else if (key.isArrowKey() && event.isShiftDown() && bench.shows(Instrument.RULER)) {
            scene.moveTape(
                    event.isShortcutDown() ? Tape.Part.FROM : Tape.Part.TO,
                    key == KeyCode.LEFT ? -TAPE_NUDGE : key == KeyCode.RIGHT ? TAPE_NUDGE : 0,
                    key == KeyCode.UP ? -TAPE_NUDGE : key == KeyCode.DOWN ? TAPE_NUDGE : 0);
        } else {
            return false;
        }
        event.consume();
        return true;
    }

    private @Nullable Runnable actionOf(KeyCode key) {
        Control control = GAME_KEYS.get(key);
        if (control != null && bench.card().pad().contains(control)) {
            return () -> bench.act(experiment -> experiment.press(control, true));
        }
        if (key == KeyCode.R || (key == KeyCode.SPACE && !bench.card().spec().isPlayed())) {
            return bench::restart;
        }
        if (key == KeyCode.P) {
            return bench::togglePause;
        }
        if (key == KeyCode.D && bench.card().offered().contains(Instrument.HITBOXES)) {
            return () -> bench.show(Instrument.HITBOXES, !bench.shows(Instrument.HITBOXES));
        }
        if (key == KeyCode.G && !presets().isEmpty()) {
            return this::nextPreset;
        }
        int number = Widgets.digitOf(key) - 1;
        if (number >= 0 && number < bench.card().buttons().size()) {
            return () -> shortcuts.accept(bench.card().buttons().get(number));
        }
        return key.isArrowKey() || key == KeyCode.SPACE ? () -> {} : null;
    }

    private void released(KeyCode key) {
        Control control = GAME_KEYS.get(key);
        if (down.remove(key) && control != null && down.stream().noneMatch(other -> GAME_KEYS.get(other) == control)) {
            bench.act(experiment -> experiment.press(control, false));
        }
    }

    private void nextPreset() {
        List<Shortcut> presets = presets();
        int current = IntStream.range(0, presets.size())
                .filter(i -> presets.get(i).isInForce(bench.experiment()))
                .findFirst()
                .orElse(-1);
        shortcuts.accept(presets.get((current + 1) % presets.size()));
    }

    private List<Shortcut> presets() {
        return bench.card().buttons().stream().filter(Shortcut::preset).toList();
    }
}
