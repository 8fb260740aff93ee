package hangtime.journal;

import java.time.Instant;

/** One try at a task. Attempts are only ever added, and hold enough to be marked again. */
public record Attempt(String id, Place place, long seed, String answer, boolean correct, Instant made) {}
