package hangtime.journal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A student's history, in the order that it was made and by task. */
final class Attempts {
    private final List<Event> inOrder = new ArrayList<>();

    /** The attempts that no restart has cleared. */
    private final Map<AttemptPlace, List<Attempt>> standing = new HashMap<>();

    List<Event> all() {
        return List.copyOf(inOrder);
    }

    List<Attempt> at(AttemptPlace place) {
        return List.copyOf(standing.getOrDefault(place, List.of()));
    }

    void add(Event event) {
        inOrder.add(event);
        if (event instanceof Attempt attempt) {
            standing.computeIfAbsent(attempt.place(), place -> new ArrayList<>())
                    .add(attempt);
        } else if (event instanceof Event.Restart restart) {
            standing.keySet()
                    .removeIf(
                            any -> any instanceof Place place && place.lesson().equals(restart.lesson()));
        }
    }
}
