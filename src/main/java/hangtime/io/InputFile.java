package hangtime.io;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOFunction;

/** Reads a file that a person has named, so that every complaint names it, and the line where there is one. */
public final class InputFile {
    private InputFile() {}

    public static <T> T read(Path file, IOFunction<InputStream, T> reader) {
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(in);
        } catch (IOException failure) {
            throw new BadInputException("%s cannot be read: %s".formatted(file, Failures.describe(failure)));
        } catch (BadInputException bad) {
            throw new BadInputException(
                    file + (bad instanceof BadLineException at ? ":" + at.line() : "") + ": " + bad.reason());
        }
    }

    /** All of a stream, or else the complaint that it is over the limit. */
    public static byte[] bytes(InputStream in, int most, String complaint) throws IOException {
        byte[] bytes = in.readNBytes(most + 1);
        if (bytes.length > most) {
            throw new BadInputException(complaint);
        }
        return bytes;
    }
}
