package hangtime.journal;

import java.time.Instant;

/** One try at a task, with enough to be marked again. */
public record Attempt(String id, AttemptPlace place, long seed, String answer, boolean correct, Instant made)
        implements Event {}
