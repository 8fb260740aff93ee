package hangtime.journal;

import java.time.Instant;
import java.util.Optional;

/**
 * One try at a task, with enough to be marked again.
 *
 * @param seen absent for code, and for a try that was saved before Hangtime kept it
 */
public record Attempt(
        String id, AttemptPlace place, long seed, String answer, boolean correct, Instant made, Optional<Seen> seen)
        implements Event {
    public Attempt(String id, AttemptPlace place, long seed, String answer, boolean correct, Instant made) {
        this(id, place, seed, answer, correct, made, Optional.empty());
    }

    Attempt at(AttemptPlace other) {
        return new Attempt(id, other, seed, answer, correct, made, seen);
    }
}
