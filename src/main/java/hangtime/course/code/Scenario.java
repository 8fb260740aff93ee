package hangtime.course.code;

import hangtime.engine.Control;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import java.util.List;

/**
 * One of an exercise's checks: some input, in a level.
 *
 * @param rates the steps a second to try, beginning with the one that the student plays at
 * @param advice what the author adds when it fails, or empty
 */
public record Scenario(
        String label, Settings settings, Script input, double seconds, List<Integer> rates, String advice) {
    /** So many steps a second that every integrator agrees, and a small mistake has nowhere to hide. */
    public static final int FINE = 1000;

    public static final List<Integer> USUAL_RATES = List.of(StepClock.RATE, 30, 144, FINE);

    public Settings at(int rate) {
        return settings.with(ExerciseSimulator.RATE, (double) rate);
    }

    public long presses() {
        return input.edges().stream()
                .filter(edge -> edge.control() == Control.JUMP && edge.down())
                .count();
    }
}
