package hangtime.engine;

import hangtime.text.Scale;
import java.util.HashMap;
import java.util.Map;

/** An immutable set of parameter values. A parameter that is absent has its default. */
public record Settings(Map<Parameter<?>, Object> values) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public <T> T get(Parameter<T> parameter) {
        Object value = parameter instanceof NamedValues named
                ? named.nameIn(this)
                : values.getOrDefault(parameter, parameter.defaultValue());
        return parameter.type().cast(value);
    }

    /** Sets one value alone. {@link Spec#apply} also updates the values that follow from it. */
    public <T> Settings with(Parameter<T> parameter, T value) {
        if (parameter instanceof NamedValues named) {
            return named.choose((String) value, this);
        }
        Map<Parameter<?>, Object> changed = new HashMap<>(values);
        if (value.equals(parameter.defaultValue())) {
            changed.remove(parameter);
        } else {
            changed.put(parameter, value);
        }
        return new Settings(Map.copyOf(changed));
    }

    public <T> String show(Parameter<T> parameter, Scale scale) {
        return parameter.show(get(parameter), scale);
    }

    public <T> String write(Parameter<T> parameter) {
        return parameter.write(get(parameter));
    }
}
