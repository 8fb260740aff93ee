package hangtime.journal;

/**
 * An answer that has been typed or chosen and not yet checked. It is no attempt, and is never handed in.
 *
 * @param numbers those of the question that it was meant for, so that it is never shown against others
 * @param answer empty once there is none
 */
public record Unchecked(AttemptPlace place, long seed, String numbers, String answer) {}
