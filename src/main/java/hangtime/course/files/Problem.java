package hangtime.course.files;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import hangtime.text.Names;

/** Something wrong in a course, and where. The file is named from the top of the course. */
public record Problem(String file, int line, Severity severity, String message) {
    /** An error breaks a block or a lesson. A warning leaves it working. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static Problem error(String file, int line, String message) {
        return new Problem(file, line, Severity.ERROR, message);
    }

    public static Problem warning(String file, int line, String message) {
        return new Problem(file, line, Severity.WARNING, message);
    }

    /** An error at the line that the exception names, or else at {@code line}. */
    public static Problem of(String file, int line, BadInputException cause) {
        return error(file, cause instanceof BadLineException located ? located.line() : line, cause.reason());
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + Names.of(severity) + ": " + message.replace('\n', ' ');
    }
}
