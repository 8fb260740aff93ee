package hangtime.lab.checks;

import hangtime.course.code.Given;
import hangtime.course.code.Scenario;
import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Finds a missing dt or a wrong sign by experiment. A program that adds GRAVITY with no dt does just what the solution
 * does if it is handed GRAVITY × dt, so each slip is tried as the change of constants that would cancel it.
 */
final class ConstantErrors {
    private static final String DOWNWARD =
            "On the screen y grows downward, so gravity adds to `vy` and a jump makes it negative.";

    /**
     * A slip, and the settings under which it would do no harm.
     *
     * @param vyShare what vy would then be beside the solution's. From rest, only that tells a missing dt in the move from one in gravity
     */
    private record Slip(String explanation, Settings cancelled, OptionalDouble vyShare) {
        Slip(String explanation, Settings cancelled) {
            this(explanation, cancelled, OptionalDouble.empty());
        }

        /** Scales every vertical speed and gravity, whether the code is given those or the design that they come from. */
        static Slip vertical(String explanation, Settings settings, double speed, double gravity) {
            return new Slip(explanation, scaled(settings, speed, gravity), OptionalDouble.of(Math.abs(speed)));
        }

        boolean explains(TrackPair pretended) {
            double own = pretended.own().topVy();
            double right = pretended.right().topVy();
            return pretended.firstStray().isEmpty()
                    && vyShare.stream().allMatch(share -> own == 0 || Math.abs(Math.log10(own / (share * right))) < 1);
        }
    }

    private ConstantErrors() {}

    static Optional<String> in(Judge judge, Scenario scenario, List<TrackPair> pairs) {
        TrackPair finest = Collections.max(pairs, Comparator.comparingInt(TrackPair::rate));
        // Where the right answer stands still, any change that stops the program would seem to cancel a slip.
        if (finest.firstStray().isEmpty() || !finest.right().moves()) {
            return Optional.empty();
        }
        // If the program also agrees with a constant at zero, a change of that constant is only switching a rule off.
        List<Given> needed = judge.student().given().stream()
                .filter(constant -> judge.pretending(
                                scenario, finest, finest.settings().with(constant.quantity(), 0.0))
                        .filter(pair -> pair.firstStray().isEmpty())
                        .isEmpty())
                .toList();
        return candidates(finest.settings(), 1.0 / finest.rate(), needed).stream()
                .filter(slip -> !slip.cancelled().equals(finest.settings())
                        && judge.pretending(scenario, finest, slip.cancelled())
                                .filter(slip::explains)
                                .isPresent())
                .map(Slip::explanation)
                .findFirst();
    }

    private static List<Slip> candidates(Settings settings, double dt, List<Given> given) {
        List<Slip> slips = new ArrayList<>(List.of(
                Slip.vertical(
                        "Gravity is added with no `dt`, so each step gains a whole second's worth of speed. Multiply it by `dt`.",
                        settings,
                        1,
                        dt),
                Slip.vertical(
                        "The body moves by its whole velocity in each step, with no `dt`, as if every step took a second. Multiply the velocity by `dt`.",
                        settings,
                        dt,
                        dt),
                Slip.vertical(
                        "Neither the gain in speed nor the move has `dt` in it, so every step counts as a whole second. Multiply both by `dt`.",
                        settings,
                        dt,
                        dt * dt),
                Slip.vertical("Your gravity has the wrong sign: it pulls upward. " + DOWNWARD, settings, 1, -1),
                Slip.vertical("Your jump has the wrong sign: it pushes into the floor. " + DOWNWARD, settings, -1, 1),
                Slip.vertical("Up and down have the wrong sign all through. " + DOWNWARD, settings, -1, -1)));
        for (Given constant : given) {
            double value = settings.get(constant.quantity());
            String name = "`" + constant.javaName() + "`";
            slips.add(new Slip(name + " is used with the wrong sign.", settings.with(constant.quantity(), -value)));
            if (EnumSet.of(Unit.SPEED, Unit.ACCELERATION, Unit.RATE)
                    .contains(constant.quantity().unit())) {
                slips.add(new Slip(
                        name
                                + " is an amount for each second, and one step gets all of it, with no `dt`. Multiply by `dt`.",
                        settings.with(constant.quantity(), value * dt)));
                slips.add(new Slip(
                        name + " is multiplied by `dt` once too often.",
                        settings.with(constant.quantity(), value / dt)));
            }
        }
        return slips;
    }

    private static Settings scaled(Settings settings, double speed, double gravity) {
        return settings.with(JumperSpec.GRAVITY, settings.get(JumperSpec.GRAVITY) * gravity)
                .with(JumperSpec.JUMP_SPEED, settings.get(JumperSpec.JUMP_SPEED) * speed)
                .with(JumperSpec.MAX_FALL, settings.get(JumperSpec.MAX_FALL) * Math.abs(speed))
                .with(JumperSpec.JUMP_HEIGHT, settings.get(JumperSpec.JUMP_HEIGHT) * speed * speed / gravity)
                .with(JumperSpec.APEX_TIME, settings.get(JumperSpec.APEX_TIME) * speed / gravity);
    }
}
