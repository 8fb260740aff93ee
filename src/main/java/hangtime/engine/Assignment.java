package hangtime.engine;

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

    Settings applyTo(Settings settings) {
        return settings.with(parameter, value);
    }
}
