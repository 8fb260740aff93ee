package hangtime.sims;

import hangtime.engine.Assignment;
import hangtime.engine.Motion;
import hangtime.engine.Run;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A finished run, set up in the words that the command line uses. Sample n is the state after n steps. */
public record Trial<S extends Motion>(List<Sample<S>> samples) {
    /** Reads a preset and assignments, such as {@code moon speed=300}. */
    public static List<Assignment<?>> assignments(Spec<?> spec, String setup) {
        List<Assignment<?>> assignments = new ArrayList<>();
        for (String word : setup.split(" ", -1)) {
            String[] sides = word.split("=", 2);
            if (sides.length == 2) {
                assignments.add(Assignment.parse(spec.parameter(sides[0]), sides[1]));
            } else if (!word.isEmpty()) {
                assignments.addAll(spec.preset(word).assignments());
            }
        }
        return assignments;
    }

    public static Settings settings(Spec<?> spec, String setup) {
        return spec.apply(Settings.DEFAULTS, assignments(spec, setup));
    }

    public static <S extends Motion> Trial<S> of(Spec<S> spec, String setup, String input, double seconds) {
        return of(spec, settings(spec, setup), Script.parse(input, spec.controls()), seconds);
    }

    public static <S extends Motion> Trial<S> of(Spec<S> spec, Settings settings, Script script, double seconds) {
        Run<S> run = new Run<>(spec, settings, script);
        List<Sample<S>> samples = new ArrayList<>(List.of(run.now()));
        while (run.now().step() < Math.round(seconds * run.model().rate())) {
            run.step();
            samples.add(run.now());
        }
        return new Trial<>(samples);
    }

    public List<S> states() {
        return samples.stream().map(Sample::state).toList();
    }

    public S at(int step) {
        return samples.get(step).state();
    }

    public S last() {
        return at(samples.size() - 1);
    }

    public Trial<S> from(int step) {
        return new Trial<>(samples.subList(step, samples.size()));
    }

    public double peak() {
        return states().stream().mapToDouble(Motion::height).max().orElseThrow();
    }

    /** The first step that takes the body from the air to the ground. */
    public int landing() {
        return IntStream.range(1, samples.size())
                .filter(step -> at(step).onGround() && !at(step - 1).onGround())
                .findFirst()
                .orElseThrow();
    }
}
