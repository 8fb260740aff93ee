package hangtime.io.tiled;

import hangtime.text.BadInputException;
import java.nio.file.Path;

/** A map cannot be used. The message names the file, the line and the cause. */
public final class BadMapException extends BadInputException {
    private final transient MapProblem problem;

    BadMapException(Path file, int line, String cause) {
        this(new MapProblem(file, Math.max(1, line), cause));
    }

    BadMapException(MapProblem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public MapProblem problem() {
        return problem;
    }
}
