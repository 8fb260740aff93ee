package hangtime.journal;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Joins two lists that are each in the true order, whatever their computers' clocks said. */
final class Timeline {
    private Timeline() {}

    /**
     * Each list keeps its order, and what they share comes once, as we have it. Times only choose between two pieces
     * that neither list has both of. Should the lists contradict each other, our order stands.
     */
    static <T> List<T> join(List<T> ours, List<T> theirs, Function<T, String> id, Function<T, Instant> time) {
        Map<String, T> ourRest = byId(ours, id);
        Map<String, T> theirRest = byId(theirs, id);
        // The id settles a draw, so that both computers come to the same order.
        Comparator<T> byClock = comparing(time).thenComparing(id);
        List<T> joined = new ArrayList<>();
        while (!ourRest.isEmpty() && !theirRest.isEmpty()) {
            T own = ourRest.values().iterator().next();
            T other = theirRest.values().iterator().next();
            boolean otherIsNext = !ourRest.containsKey(id.apply(other))
                    && (theirRest.containsKey(id.apply(own)) || byClock.compare(other, own) < 0);
            T next = otherIsNext ? other : own;
            joined.add(next);
            ourRest.remove(id.apply(next));
            theirRest.remove(id.apply(next));
        }
        joined.addAll(ourRest.values());
        joined.addAll(theirRest.values());
        return joined;
    }

    static <T> Map<String, T> byId(List<T> pieces, Function<T, String> id) {
        Map<String, T> found = new LinkedHashMap<>();
        pieces.forEach(piece -> found.putIfAbsent(id.apply(piece), piece));
        return found;
    }
}
