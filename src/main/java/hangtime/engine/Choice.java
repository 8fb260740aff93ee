package hangtime.engine;

import hangtime.text.Names;
import hangtime.text.Scale;
import java.util.List;

/** A parameter that is one of a few named options. */
public record Choice<E extends Enum<E>>(String name, String label, String explanation, E defaultValue)
        implements Parameter<E> {
    @Override
    public List<E> options() {
        return List.of(type().getEnumConstants());
    }

    @Override
    public Class<E> type() {
        return defaultValue.getDeclaringClass();
    }

    @Override
    public E parse(String text) {
        return Names.find("option", text.strip(), type());
    }

    @Override
    public String write(E value) {
        return Names.of(value);
    }

    @Override
    public String show(E value, Scale scale) {
        return Names.asWords(Names.of(value));
    }
}
