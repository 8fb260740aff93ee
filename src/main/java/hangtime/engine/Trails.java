package hangtime.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The earlier flights of an experiment, oldest first. */
final class Trails<S extends Motion> {
    /** Flights that never end are long, and there is room for fewer of them. */
    private static final int MOST_SAMPLES = 250_000;

    private final int limit;
    private List<Trail<S>> kept = List.of();
    private final Map<String, Double> bestPeaks = new HashMap<>();

    Trails(int limit) {
        this.limit = limit;
    }

    List<Trail<S>> all() {
        return kept;
    }

    double bestPeak() {
        return bestPeaks.values().stream().reduce(0.0, Math::max);
    }

    double bestPeak(String lane) {
        return bestPeaks.getOrDefault(lane, 0.0);
    }

    void forgetBest() {
        bestPeaks.clear();
    }

    void clear() {
        kept = List.of();
        bestPeaks.clear();
    }

    void add(Trail<S> trail) {
        bestPeaks.merge(trail.flight().lane(), trail.flight().peak(), Math::max);
        kept = Stream.concat(kept.stream(), Stream.of(trail))
                .skip(Math.max(0, kept.size() + 1 - limit))
                .toList();
        while (kept.size() > 1
                && kept.stream().mapToInt(any -> any.flight().samples().size()).sum() > MOST_SAMPLES) {
            kept = List.copyOf(kept.subList(1, kept.size()));
        }
    }

    void removeIf(Predicate<Trail<S>> unwanted) {
        kept = kept.stream().filter(unwanted.negate()).toList();
    }

    /** The style that has gone unused for longest, leaving out those that are {@code taken}. */
    int freeStyle(Collection<Integer> taken) {
        List<Integer> used = new ArrayList<>(kept.stream().map(Trail::style).toList());
        used.addAll(taken);
        return IntStream.range(0, Trail.STYLES)
                .boxed()
                .min(Comparator.comparingInt(used::lastIndexOf))
                .orElseThrow();
    }
}
