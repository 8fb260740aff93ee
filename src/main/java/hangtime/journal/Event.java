package hangtime.journal;

import java.time.Instant;
import java.util.Set;

/** One step in a student's history. Events are only ever added, and their order matters more than their times. */
public sealed interface Event permits Attempt, Event.Restart {
    String id();

    Instant made();

    /**
     * A lesson was started again, which clears its page of the attempts before this.
     *
     * @param crossed where tasks used to be that had by then come into the lesson, or left it
     */
    record Restart(String id, String lesson, Instant made, Set<Place> crossed) implements Event {
        boolean clears(Place place) {
            return place.lesson().equals(lesson) != crossed.contains(place);
        }
    }
}
