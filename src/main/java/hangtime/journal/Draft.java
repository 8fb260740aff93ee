package hangtime.journal;

import java.time.Instant;

/** One version of a student's code for an exercise. Blank code stands for the exercise's starter. */
public record Draft(String id, Place place, String code, Instant updated) {}
