package hangtime.course.task;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Edge;
import hangtime.engine.Run;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.bugs.Fault;
import hangtime.sims.jumper.controller.JumperState;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays versions of a faulty jumper beside a healthy one, under each of a card's buttons that has an input. */
final class HuntTrials {
    /** Long enough after the last button for any jump to be over. */
    private static final int SETTLING_STEPS = StepClock.steps(4);

    private final SimCard<?> sim;

    /** A trial takes thousands of steps, and always comes out the same. */
    private final Map<Fault, Optional<Shortcut>> failures = Collections.synchronizedMap(new HashMap<>());

    HuntTrials(SimCard<?> sim) {
        this.sim = sim;
    }

    SimCard<?> sim() {
        return sim;
    }

    List<Shortcut> tests() {
        return sim.buttons().stream()
                .filter(button -> !button.input().edges().isEmpty())
                .toList();
    }

    Optional<Shortcut> firstFailedBy(Fault version) {
        return failures.computeIfAbsent(
                version,
                untried ->
                        tests().stream().filter(test -> strays(untried, test)).findFirst());
    }

    private boolean strays(Fault version, Shortcut test) {
        Run<JumperState> tried = run(version, test);
        Run<JumperState> healthy = run(Fault.NONE, test);
        List<Edge> edges = test.input().edges();
        long end = Math.min(edges.get(edges.size() - 1).step(), StepClock.steps(Run.SECONDS_KEPT)) + SETTLING_STEPS;
        while (tried.now().step() < end) {
            tried.step();
            healthy.step();
            JumperState one = tried.now().state();
            JumperState other = healthy.now().state();
            if (one.onGround() != other.onGround() || Math.hypot(one.x() - other.x(), one.y() - other.y()) > 0.01) {
                return true;
            }
        }
        return false;
    }

    private Run<JumperState> run(Fault version, Shortcut test) {
        Settings settings = JumperSpec.SPEC.apply(sim.settings(), test.assignments());
        return new Run<>(JumperSpec.SPEC, settings.with(JumperSpec.FAULT, version), test.input());
    }
}
