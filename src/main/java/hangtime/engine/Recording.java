package hangtime.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Properties;
import java.util.TreeMap;

/**
 * Everything that it takes to make a run happen again, up to one of its steps.
 *
 * @param settings those in force from each step on, beginning at step 0
 */
public record Recording(
        Spec<?> spec, List<Lane> lanes, NavigableMap<Long, Settings> settings, Script input, long step) {
    /** A replay takes every step again while the window waits. This many is over an hour at the usual rate. */
    public static final long MOST_STEPS = 500_000;

    public static final int MOST_LANES = 4;

    public boolean isTooLongToReplay() {
        return step > MOST_STEPS;
    }

    /** Only the settings in force at the end, with nothing played. */
    public Recording setup() {
        return new Recording(spec, lanes, new TreeMap<>(Map.of(0L, latest())), Script.EMPTY, 0);
    }

    public Settings latest() {
        return settings.lastEntry().getValue();
    }

    /** The stored form. Every value is written, so that it means the same if a default ever changes. */
    public Properties write() {
        Properties stored = new Properties();
        stored.setProperty("use", spec.name());
        stored.setProperty("input", input.write());
        stored.setProperty("step", String.valueOf(step));
        // A name for another parameter's value adds nothing, and an earlier release would refuse it.
        settings.forEach((from, values) -> spec.parameters().stream()
                .filter(parameter -> !(parameter instanceof NamedValues))
                .forEach(parameter ->
                        stored.setProperty("set." + from + "." + parameter.name(), values.write(parameter))));
        for (int i = 0; i < lanes.size() && !lanes.equals(spec.lanes()); i++) {
            stored.setProperty("lane." + i + ".label", lanes.get(i).label());
            stored.setProperty(
                    "lane." + i + ".set",
                    lanes.get(i).assignments().stream().map(Assignment::write).collect(joining(" ")));
        }
        return stored;
    }

    public static Recording read(Spec<?> spec, Properties stored) {
        NavigableMap<Long, Settings> settings = new TreeMap<>(Map.of(0L, Settings.DEFAULTS));
        // Each change of settings repeats the level, which may be large.
        Map<String, Assignment<?>> restored = new HashMap<>();
        for (String key : stored.stringPropertyNames()) {
            String[] parts = key.split("\\.", 3);
            if (parts[0].equals("set") && parts.length == 3) {
                long from = Long.parseLong(parts[1]);
                Assignment<?> value = restored.computeIfAbsent(
                        parts[2] + "=" + stored.getProperty(key), written -> Assignment.restore(spec, written));
                settings.put(from, value.applyTo(settings.getOrDefault(from, Settings.DEFAULTS)));
            }
        }
        List<Lane> lanes = new ArrayList<>();
        for (int i = 0; stored.containsKey("lane." + i + ".label"); i++) {
            lanes.add(new Lane(
                    stored.getProperty("lane." + i + ".label"),
                    Arrays.stream(stored.getProperty("lane." + i + ".set", "").split(" ", -1))
                            .filter(word -> !word.isEmpty())
                            .<Assignment<?>>map(word -> Assignment.restore(spec, word))
                            .toList()));
        }
        // Any change sends a throw back to its start, so it has settings only for its first step and its last.
        if (lanes.size() > MOST_LANES || settings.firstKey() < 0 || (!spec.isPlayed() && settings.size() > 2)) {
            throw new IllegalArgumentException("No run is recorded like this");
        }
        return new Recording(
                spec,
                lanes.isEmpty() ? spec.lanes() : lanes,
                settings,
                Script.parse(stored.getProperty("input", ""), spec.controls()),
                Long.parseLong(stored.getProperty("step", "0")));
    }
}
