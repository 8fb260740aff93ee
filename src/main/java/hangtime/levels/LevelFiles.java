package hangtime.levels;

import hangtime.engine.BadInputException;
import hangtime.engine.BadLineException;
import hangtime.engine.Failures;
import hangtime.engine.Names;
import hangtime.engine.TextDecoder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a level from a file that a person has named. */
public final class LevelFiles {
    private static final long MOST_BYTES = 100L * 1024 * 1024;

    private LevelFiles() {}

    /** Whether a value for {@code level} is a file's name, and not a room or rows of tiles. */
    public static boolean isNamedBy(String value) {
        boolean room =
                Arrays.stream(Room.values()).anyMatch(any -> Names.of(any).equals(value.strip()));
        return !room && !value.contains("|") && (new File(value).exists() || value.matches(".*(/|\\\\|\\.\\w{2,}$).*"));
    }

    /** Any complaint names the file, and the line if there is one. */
    public static Level read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 100 MB for a level.");
            }
            return LevelText.read(TextDecoder.decode(Files.readAllBytes(file)));
        } catch (BadLineException broken) {
            throw new BadInputException(file + ":" + broken.line() + ": " + broken.reason());
        } catch (IOException failure) {
            throw new BadInputException("The level cannot be read: " + Failures.describe(failure));
        }
    }
}
