package hangtime.classroom.report;

/** A file that the report does not use, and why. Its path starts at the folder of hand-ins, and goes on into zips. */
public record Skipped(String file, String reason) {}
