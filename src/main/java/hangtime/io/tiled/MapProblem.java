package hangtime.io.tiled;

import java.nio.file.Path;

/** Something wrong in a map, or in a file that it uses, and where. */
public record MapProblem(Path file, int line, String message) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + message;
    }
}
