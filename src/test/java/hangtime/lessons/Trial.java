package hangtime.lessons;

import hangtime.engine.Assignment;
import hangtime.engine.Motion;
import hangtime.engine.Run;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.sims.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One body's run, recorded for long enough to measure anything that a lesson says about it. */
record Trial(Spec<?> spec, Settings settings, List<Sample<?>> samples) {
    private static final int STEPS = 1800;

    /** Runs a simulator with settings such as {@code "air=none"}. */
    static Trial of(String simulator, String input, String... settings) {
        Spec<?> spec = Catalog.find(simulator).spec();
        return of(spec, apply(spec, Settings.DEFAULTS, settings), Script.parse(input, spec.controls()));
    }

    static <S extends Motion> Trial of(Spec<S> spec, Settings settings, Script input) {
        Run<S> run = new Run<>(spec, settings, input);
        List<Sample<?>> samples = new ArrayList<>();
        for (int step = 0; step <= STEPS; step++) {
            samples.add(run.now());
            run.step();
        }
        return new Trial(spec, settings, samples);
    }

    static Settings apply(Spec<?> spec, Settings settings, String... changes) {
        return spec.apply(
                settings,
                Arrays.stream(changes)
                        .map(change -> change.split("=", 2))
                        .<Assignment<?>>map(change -> Assignment.parse(spec.parameter(change[0]), change[1]))
                        .toList());
    }

    double setting(String name) {
        return (Double) settings.get(spec.parameter(name));
    }

    Motion step(int step) {
        return samples.get(step).state();
    }

    Motion at(double seconds) {
        return step((int) Math.round(seconds / samples.get(1).time()));
    }

    Motion end() {
        return step(STEPS);
    }

    List<Motion> states() {
        return samples.stream().<Motion>map(Sample::state).toList();
    }

    double peak() {
        return states().stream().mapToDouble(Motion::height).max().orElseThrow();
    }

    double topFallSpeed() {
        return states().stream().mapToDouble(Motion::vy).max().orElseThrow();
    }

    /** The first step that began in the air and ended on the ground. */
    int landingStep() {
        return IntStream.rangeClosed(1, STEPS)
                .filter(i -> step(i).onGround() && !step(i - 1).onGround())
                .findFirst()
                .orElseThrow();
    }

    double landingTime() {
        return samples.get(landingStep()).time();
    }

    /** How far it has moved sideways on landing. */
    double range() {
        return Math.abs(step(landingStep()).x() - step(0).x());
    }

    /** How many times it was kicked upward. */
    long jumps() {
        return IntStream.rangeClosed(1, STEPS)
                .filter(i -> step(i).vy() < Math.min(0, step(i - 1).vy()))
                .count();
    }
}
