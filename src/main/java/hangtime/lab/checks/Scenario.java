package hangtime.lab.checks;

import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.lab.LabSimulator;
import hangtime.lab.child.Request;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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

    Settings at(int rate) {
        return settings.with(LabSimulator.RATE, (double) rate);
    }

    /** The buttons of each step at a rate. */
    String buttons(int rate) {
        Map<Long, List<Edge>> edges = input.atRate(rate).edges().stream().collect(Collectors.groupingBy(Edge::step));
        StringBuilder steps = new StringBuilder();
        Buttons buttons = Buttons.NONE;
        for (long step = 0; step < Math.round(seconds * rate); step++) {
            buttons = buttons.after(edges.getOrDefault(step, List.of()));
            steps.append(Request.encode(buttons));
        }
        return steps.toString();
    }

    long presses() {
        return input.edges().stream()
                .filter(edge -> edge.control() == Control.JUMP && edge.down())
                .count();
    }
}
