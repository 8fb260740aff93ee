package hangtime.journal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A student's attempts, in the order that they were made and by their task. */
final class Attempts {
    private final Saver saver;
    private final List<Attempt> inOrder = new ArrayList<>();
    private final Map<Place, List<Attempt>> byPlace = new HashMap<>();

    /** For each task in a lesson that was started again, how many attempts have been cleared from its page. */
    private final Map<Place, Integer> cleared = new HashMap<>();

    Attempts(Saver saver) {
        this.saver = saver;
    }

    List<Attempt> all() {
        return Collections.unmodifiableList(inOrder);
    }

    List<Attempt> at(Place place) {
        return List.copyOf(byPlace.getOrDefault(place, List.of()));
    }

    List<Attempt> onThePage(Place place) {
        List<Attempt> all = at(place);
        return all.subList(cleared.getOrDefault(place, 0), all.size());
    }

    void add(Attempt attempt) {
        remember(attempt);
        saver.save(attempt);
    }

    void remember(Attempt attempt) {
        if (attempt.place().block().isEmpty()) {
            byPlace.forEach((place, made) -> {
                if (place.lesson().equals(attempt.place().lesson())) {
                    cleared.put(place, made.size());
                }
            });
        }
        inOrder.add(attempt);
        byPlace.computeIfAbsent(attempt.place(), place -> new ArrayList<>()).add(attempt);
    }
}
