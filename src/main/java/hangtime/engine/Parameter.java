package hangtime.engine;

import hangtime.text.Scale;
import java.util.List;

/** One thing about a simulator that can be set. Sliders, validation and the reference all come from it. */
public sealed interface Parameter<T> permits Quantity, Choice, OpenChoice, NamedValues {
    String name();

    String label();

    /** What it does, in one plain line that fits the foot of a card. */
    String explanation();

    T defaultValue();

    Class<T> type();

    /** The values that have names, if it is not a number. */
    default List<T> options() {
        return List.of();
    }

    /** Reads a value, or throws a {@link BadInputException} that says what is allowed. */
    T parse(String text);

    /** The text that {@link #parse} reads back as this value. */
    String write(T value);

    /** The value as a student reads it. */
    String show(T value, Scale scale);
}
