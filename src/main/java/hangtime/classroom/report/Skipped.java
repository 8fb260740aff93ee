package hangtime.classroom.report;

/**
 * A file that the report did not use, and why.
 *
 * @param needless whether it is known to add nothing to anyone's work
 */
public record Skipped(String file, String reason, boolean needless) {
    Skipped(String file, String reason) {
        this(file, reason, false);
    }
}
