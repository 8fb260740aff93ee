package hangtime.io.tiled;

import hangtime.io.InputFile;
import hangtime.io.TextDecoder;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.levels.LevelText;
import hangtime.levels.Room;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** A file that a person has named as a level: a Tiled map, or rows of tiles. */
public final class LevelFiles {
    private static final long MOST_BYTES = 100L * 1024 * 1024;

    private LevelFiles() {}

    /** Whether a value for {@code level} is a file's name, and not a room or rows of tiles. */
    public static boolean isNamedBy(String value) {
        boolean room =
                Arrays.stream(Room.values()).anyMatch(any -> Names.of(any).equals(value.strip()));
        return !room && !value.contains("|") && (new File(value).exists() || value.matches(".*(/|\\\\|\\.\\w{2,}$).*"));
    }

    /** Whether a file has the name of one of Tiled's or LDtk's, with or without the .txt that Notepad adds. */
    public static boolean isMap(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return !Files.isDirectory(file) && name.matches("(?s).*\\.(tmx|tmj|json|xml|tsx|tsj|ldtk|ldtkl)(\\.txt)?");
    }

    /** Any complaint names the file, and the line if there is one. */
    public static Level readRows(Path file, BodySize size) {
        return InputFile.read(file, in -> {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException("It is larger than the limit of 100 MB for a level.");
            }
            return LevelText.read(TextDecoder.decode(in.readAllBytes()), size);
        });
    }
}
