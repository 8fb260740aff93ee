package hangtime.engine;

import hangtime.text.Names;
import hangtime.text.Scale;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Names for a few values of a quantity, such as thin and thick for the air's drag. {@link Settings} holds only the
 * quantity, so the two cannot disagree.
 */
public record NamedValues(String name, String label, String explanation, Quantity quantity, Map<Double, String> names)
        implements Parameter<String> {
    /** Any value with no name of its own. Setting it leaves the quantity as it is. */
    private static final String CUSTOM = "custom";

    String nameIn(Settings settings) {
        return names.getOrDefault(settings.get(quantity), CUSTOM);
    }

    Settings choose(String option, Settings settings) {
        return names.keySet().stream()
                .filter(value -> option.equals(names.get(value)))
                .findFirst()
                .map(value -> settings.with(quantity, value))
                .orElse(settings);
    }

    @Override
    public List<String> options() {
        return List.copyOf(new TreeMap<>(names).values());
    }

    @Override
    public String defaultValue() {
        return nameIn(Settings.DEFAULTS);
    }

    @Override
    public Class<String> type() {
        return String.class;
    }

    @Override
    public String parse(String text) {
        return text.strip().equals(CUSTOM) ? CUSTOM : Names.find("option", text.strip(), options(), option -> option);
    }

    @Override
    public String write(String value) {
        return value;
    }

    @Override
    public String show(String value, Scale scale) {
        return Names.asWords(value);
    }
}
