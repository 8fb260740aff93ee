package hangtime.sims;

import hangtime.engine.Assignment;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random settings and input for properties. */
public final class Any {
    private Any() {}

    /** Defaults and the ends of each range come up often, since that is where things break. */
    public static Settings settings(Spec<?> spec, Random random) {
        List<Assignment<?>> assignments = new ArrayList<>();
        for (Parameter<?> parameter : spec.parameters()) {
            if (!parameter.options().isEmpty()) {
                assignments.add(option(parameter, random));
            } else if (parameter instanceof Quantity quantity && random.nextBoolean()) {
                Quantity.Range range = random.nextBoolean() ? quantity.allowed() : quantity.slider();
                double value = range.min()
                        + (range.max() - range.min()) * Math.max(0, Math.min(1, random.nextDouble(-0.5, 1.5)));
                assignments.add(Assignment.of(quantity, quantity.whole() ? Math.rint(value) : value));
            }
        }
        Settings settings = spec.apply(Settings.DEFAULTS, assignments);
        try {
            spec.model(settings);
            return settings;
        } catch (BadInputException cannotGoTogether) {
            return settings(spec, random);
        }
    }

    private static <T> Assignment<T> option(Parameter<T> choice, Random random) {
        return new Assignment<>(
                choice, choice.options().get(random.nextInt(choice.options().size())));
    }

    public static Script input(Spec<?> spec, Random random) {
        List<Control> controls = spec.controls();
        return new Script(Stream.generate(() -> new Edge(
                        random.nextInt(360), controls.get(random.nextInt(controls.size())), random.nextBoolean()))
                .limit(controls.size() * 10L)
                .toList());
    }
}
