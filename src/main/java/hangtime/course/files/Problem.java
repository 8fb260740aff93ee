package hangtime.course.files;

import static java.util.stream.Collectors.joining;

import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.Optional;

/** Something wrong in a course, and where. The file is named from the top of the course. */
public record Problem(String file, int line, Severity severity, String message, Optional<Mend> mend) {
    /** An error breaks a block or a lesson. A warning leaves it working. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public Problem(String file, int line, Severity severity, String message) {
        this(file, line, severity, message, Optional.empty());
    }

    public static Problem error(String file, int line, String message) {
        return new Problem(file, line, Severity.ERROR, message);
    }

    public static Problem warning(String file, int line, String message) {
        return new Problem(file, line, Severity.WARNING, message);
    }

    /** An error at the line that the exception names, or else at {@code line}. */
    public static Problem of(String file, int line, BadInputException cause) {
        return Slip.of(line, cause).errorIn(file);
    }

    /** The message, leading up to the mended lines if there are any. */
    public String advice() {
        return mend.map(mended -> message + " " + mended.caption()).orElse(message);
    }

    /** The advice, with the mended lines below it just as they should be typed. */
    public String adviceWithMend() {
        return mend.map(mended -> advice() + "\n" + mended.text()).orElse(message);
    }

    /** Everything but the mended lines, on one line. */
    public String headline() {
        return file + ":" + line + ": " + Names.of(severity) + ": " + advice().replace('\n', ' ');
    }

    /** A bar marks the margin, since the spaces that start a mended line matter. */
    @Override
    public String toString() {
        return headline()
                + mend.stream()
                        .flatMap(mended -> mended.lines().stream())
                        .map(text -> "\n    | " + text)
                        .collect(joining());
    }
}
