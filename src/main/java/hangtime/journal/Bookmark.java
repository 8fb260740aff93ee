package hangtime.journal;

/**
 * Where a student stopped reading.
 *
 * @param offset how many blocks are above the top of the window, with a fraction for the one that is cut
 */
public record Bookmark(String lesson, double offset) {}
