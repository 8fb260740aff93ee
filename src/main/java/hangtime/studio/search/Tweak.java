package hangtime.studio.search;

import hangtime.engine.Assignment;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.levels.Piece;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Scale;

/** The obvious changes to a jump that falls short. Each moves one slider by some number of notches. */
@SuppressWarnings("ImmutableEnumChecker") // A quantity is a record of values that never change.
enum Tweak {
    HIGHER_JUMP(JumperSpec.JUMP_HEIGHT, 2, "a jump %1$s higher"),
    COYOTE_TIME(JumperSpec.COYOTE_TIME, 0.01, "%2$s of coyote time"),
    FASTER_RUN(JumperSpec.RUN_SPEED, 10, "a run %1$s faster"),
    STRONGER_SPRINGS(JumperSpec.SPRING_SPEED, 10, "springs %1$s stronger"),
    CORNER_NUDGE(JumperSpec.CORNER_NUDGE, 1, "a corner nudge of %2$s"),
    NARROWER_BODY(JumperSpec.BODY_WIDTH, -1, "a body %1$s narrower"),
    SHORTER_BODY(JumperSpec.BODY_HEIGHT, -1, "a body %1$s shorter"),
    WALL_JUMPS(JumperSpec.WALL_JUMP_SPEED, JumperSpec.RUN_SPEED.defaultValue(), "wall jumps"),
    AIR_JUMP(JumperSpec.AIR_JUMPS, 1, "an extra jump in the air");

    private static final double LONGEST_COYOTE_TIME = 0.2;

    private final Quantity slider;
    private final double notch;
    private final String wording;

    /** @param wording its first slot is the amount of the change, and its second is the new value */
    Tweak(Quantity slider, double notch, String wording) {
        this.slider = slider;
        this.notch = notch;
        this.wording = wording;
    }

    /** How many notches make the largest change that is still the same game. It is 0 where there is none to try. */
    int mostNotches(Settings settings) {
        double now = settings.get(slider);
        double furthest = switch (this) {
            case HIGHER_JUMP, FASTER_RUN -> Math.max(2 * now, slider.defaultValue() / 2);
            case STRONGER_SPRINGS ->
                JumperSpec.has(Piece.SPRING, settings) ? Math.max(2 * now, slider.defaultValue()) : now;
            case COYOTE_TIME -> LONGEST_COYOTE_TIME;
            case CORNER_NUDGE -> settings.get(JumperSpec.BODY_WIDTH) / 2;
            case NARROWER_BODY, SHORTER_BODY -> now / 2;
            case WALL_JUMPS -> notch;
            case AIR_JUMP -> now + 1;
        };
        return (int) Math.max(0, (slider.allowed().clamp(furthest) - now) / notch + 1e-6);
    }

    Assignment<Double> change(Settings settings, int notches) {
        return Assignment.of(slider, Math.round((settings.get(slider) + notches * notch) * 1e6) / 1e6);
    }

    /** Such as {@code a jump 12 px higher}. */
    String words(Settings settings, int notches) {
        return wording.formatted(
                slider.show(Math.abs(notches * notch), Scale.PIXELS),
                slider.show(change(settings, notches).value(), Scale.PIXELS));
    }
}
