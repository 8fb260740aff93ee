package hangtime.study;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.draw.Instrument;
import hangtime.engine.Control;
import hangtime.engine.Playback;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a card from a keyboard, and says which keys do what. */
public final class CardKeys {
    /** The keys that mean something on some card. The digits come first, in the order of the buttons that they press. */
    public enum Key {
        DIGIT1,
        DIGIT2,
        DIGIT3,
        DIGIT4,
        DIGIT5,
        DIGIT6,
        DIGIT7,
        DIGIT8,
        DIGIT9,
        SPACE,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        COMMA,
        PERIOD,
        D,
        F,
        G,
        P,
        R
    }

    private static final Map<Key, Control> GAME_KEYS = Map.ofEntries(
            Map.entry(Key.SPACE, Control.JUMP),
            Map.entry(Key.UP, Control.JUMP),
            Map.entry(Key.LEFT, Control.LEFT),
            Map.entry(Key.RIGHT, Control.RIGHT),
            Map.entry(Key.F, Control.FLIP));

    private final SimCardPresenter<?> sim;
    private final SimCard<?> card;
    private final Set<Key> down = EnumSet.noneOf(Key.class);

    public CardKeys(SimCardPresenter<?> sim) {
        this.sim = sim;
        card = sim.card();
    }

    /** Each key, with what it does. */
    public List<Map.Entry<String, String>> hints() {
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

    /** Says whether the card took the key. One that it leaves, as a locked card does, may scroll the page. */
    public boolean press(Key key) {
        Runnable action = sim.isLocked() ? null : actionOf(key);
        // A held key repeats, and only stepping goes on acting.
        if (action != null && (down.add(key) || key == Key.COMMA || key == Key.PERIOD)) {
            action.run();
        }
        return action != null;
    }

    public void release(Key key) {
        Control control = GAME_KEYS.get(key);
        if (down.remove(key) && control != null && down.stream().noneMatch(other -> GAME_KEYS.get(other) == control)) {
            sim.act(experiment -> experiment.press(control, false));
        }
    }

    /** For when the keyboard goes elsewhere, since a key that comes up there is never reported here. */
    public void releaseAll() {
        List.copyOf(down).forEach(this::release);
    }

    private @Nullable Runnable actionOf(Key key) {
        Control control = GAME_KEYS.get(key);
        if (control != null && card.pad().contains(control)) {
            return () -> sim.act(experiment -> experiment.press(control, true));
        }
        return switch (key) {
            case SPACE -> card.spec().isPlayed() ? () -> {} : sim::restart;
            case UP, DOWN, LEFT, RIGHT -> () -> {};
            case COMMA -> () -> sim.time(Playback::stepBack);
            case PERIOD -> () -> sim.time(Playback::stepForward);
            case D ->
                card.offered().contains(Instrument.HITBOXES)
                        ? () -> sim.show(Instrument.HITBOXES, !sim.shows(Instrument.HITBOXES))
                        : null;
            case F -> null;
            case G -> presets().isEmpty() ? null : this::nextPreset;
            case P -> sim::togglePause;
            case R -> sim::restart;
            default -> {
                int button = List.of(Key.values()).indexOf(key);
                yield button < card.buttons().size()
                        ? () -> sim.apply(card.buttons().get(button))
                        : null;
            }
        };
    }

    private void nextPreset() {
        List<Shortcut> presets = presets();
        int current = presets.stream()
                .map(preset -> preset.isInForce(sim.experiment()))
                .toList()
                .indexOf(true);
        sim.apply(presets.get((current + 1) % presets.size()));
    }

    private List<Shortcut> presets() {
        return card.buttons().stream().filter(Shortcut::preset).toList();
    }
}
