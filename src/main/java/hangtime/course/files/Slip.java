package hangtime.course.files;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.Optional;

/** A mistake on a line and, where it is known, how to put it right. Whoever reads the file says how grave it is. */
public record Slip(int line, String message, Optional<Mend> mend) {
    public Slip(int line, String message, Mend mend) {
        this(line, message, Optional.of(mend));
    }

    public Slip(int line, String message) {
        this(line, message, Optional.empty());
    }

    /** At the line that the exception names, or else at {@code line}. */
    public static Slip of(int line, BadInputException cause) {
        return new Slip(cause instanceof BadLineException located ? located.line() : line, cause.reason());
    }

    public Problem errorIn(String file) {
        return new Problem(file, line, Problem.Severity.ERROR, message, mend);
    }

    public Problem warningIn(String file) {
        return new Problem(file, line, Problem.Severity.WARNING, message, mend);
    }
}
