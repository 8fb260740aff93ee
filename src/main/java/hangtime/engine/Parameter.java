package hangtime.engine;

/** One thing about a simulator that can be set. Sliders, validation and the reference all come from it. */
public sealed interface Parameter<T> permits Quantity, Choice {
    String name();

    String label();

    T defaultValue();

    Class<T> type();

    /** Reads a value, or throws a {@link BadInputException} that says what is allowed. */
    T parse(String text);

    /** The text that {@link #parse} reads back as this value. */
    String write(T value);

    /** The value as a student reads it. */
    String show(T value, Scale scale);
}
