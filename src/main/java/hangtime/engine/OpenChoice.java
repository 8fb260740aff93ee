package hangtime.engine;

import hangtime.text.Names;
import hangtime.text.Scale;
import java.util.List;
import java.util.function.Function;

/** A parameter with a few named options, which also takes values that are written out, such as a level. */
public record OpenChoice<T>(
        String name,
        String label,
        String explanation,
        Class<T> type,
        List<T> options,
        Function<String, T> reader,
        Function<T, String> writer)
        implements Parameter<T> {

    @Override
    public T defaultValue() {
        return options.get(0);
    }

    @Override
    public T parse(String text) {
        return reader.apply(text);
    }

    @Override
    public String write(T value) {
        return writer.apply(value);
    }

    @Override
    public String show(T value, Scale scale) {
        return options.contains(value) ? Names.asWords(write(value)) : "Custom";
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
