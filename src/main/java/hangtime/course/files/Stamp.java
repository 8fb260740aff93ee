package hangtime.course.files;

/**
 * Tells one saved state of a file from another, without reading it.
 *
 * @param vacant whether the file is missing or empty, as it is for a moment while some editors save
 */
public record Stamp(boolean vacant, String version) {}
