package hangtime.engine;

import hangtime.text.BadInputException;

/** A value for one parameter. Assignments apply in order, since some parameters follow from others. */
public record Assignment<T>(Parameter<T> parameter, T value) {
    public static <T> Assignment<T> parse(Parameter<T> parameter, String text) {
        try {
            return new Assignment<>(parameter, parameter.parse(text));
        } catch (BadInputException problem) {
            throw new BadInputException(parameter.name() + ": " + problem.reason());
        }
    }

    public static Assignment<Double> of(Quantity quantity, double value) {
        return new Assignment<>(quantity, value);
    }

    /** Reads what {@link #write} wrote. Only a value that follows from others may lie outside its own range. */
    public static Assignment<?> restore(Spec<?> spec, String written) {
        String[] sides = written.split("=", 2);
        Parameter<?> parameter = spec.parameter(sides[0]);
        if (parameter instanceof Quantity quantity && sides[1].matches("-?\\d{1,30}(\\.\\d+)?")) {
            double value = Double.parseDouble(sides[1]);
            if (quantity.allows(value) || spec.isLinked(quantity)) {
                return of(quantity, value);
            }
        }
        return parse(parameter, sides[1]);
    }

    public String write() {
        return parameter.name() + "=" + parameter.write(value);
    }

    /** Sets this value alone, without those that follow from it. */
    public Settings applyTo(Settings settings) {
        return settings.with(parameter, value);
    }
}
