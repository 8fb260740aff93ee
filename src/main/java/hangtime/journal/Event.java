package hangtime.journal;

import java.time.Instant;

/** One step in a student's history. Events are only ever added, and their order matters more than their times. */
public sealed interface Event permits Attempt, Event.Restart {
    String id();

    Instant made();

    /** A lesson was started again, which clears its page of the attempts before this. */
    record Restart(String id, String lesson, Instant made) implements Event {}
}
