package hangtime.io.tiled;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Something wrong in a map, or in a file that it uses, and where.
 *
 * @param doubt why a verdict on the level may be wrong, if it may. It travels with a game, so it names no file.
 */
public record MapProblem(Path file, int line, String message, Optional<String> doubt) {
    public MapProblem(Path file, int line, String message) {
        this(file, line, message, Optional.empty());
    }

    MapProblem asDoubt() {
        return withDoubt(message);
    }

    MapProblem withDoubt(String why) {
        return new MapProblem(file, line, message, Optional.of(why));
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + message;
    }
}
