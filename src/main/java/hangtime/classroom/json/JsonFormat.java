package hangtime.classroom.json;

import hangtime.io.InputFile;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A record written as JSON, after its format's name and version. The names of its components are the format, so they
 * never change, and a new version needs a fixture.
 *
 * @param noun what a message calls such a file
 */
public record JsonFormat<T>(String name, int version, Class<T> type, String noun, int megabytes) {
    /** A file names its format within this much of its start. */
    public static final int HEAD_BYTES = 2048;

    public String text(T value) {
        return Json.documentText(this, value);
    }

    /** A file that nobody could open is refused here, while its writer can still do something about it. */
    public byte[] bytes(T value) {
        byte[] bytes = text(value).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > mostBytes()) {
            throw new BadInputException(
                    "This would be larger than the limit of %d MB for a %s.".formatted(megabytes, noun));
        }
        return bytes;
    }

    /** Whether a file starts by naming this format, whatever it is called. */
    public boolean isIn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return startsLikeOne(in.readNBytes(HEAD_BYTES));
        } catch (IOException notAFile) {
            return false;
        }
    }

    public boolean startsLikeOne(byte[] bytes) {
        return isNamedIn(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)));
    }

    public T read(Path file) {
        return InputFile.read(file, in -> read(withinLimit(in)));
    }

    public byte[] withinLimit(InputStream in) throws IOException {
        return InputFile.bytes(
                in, mostBytes(), "It is larger than the limit of %d MB for a %s.".formatted(megabytes, noun));
    }

    public T read(String text) {
        if (!isNamedIn(text)) {
            throw notOne();
        }
        return Json.readDocument(this, text);
    }

    public T read(byte[] bytes) {
        if (!isNamedIn(bytes)) {
            throw notOne();
        }
        return Json.readDocument(this, bytes);
    }

    /** Refuses a file of another format or a newer version, before the rest of it is read. */
    public void checkHead(String itsName, double itsVersion, String asWritten) {
        if (!itsName.equals(name) || itsVersion < 1) {
            throw notOne();
        }
        if (itsVersion > version) {
            throw new BadInputException(
                    "It was made by a newer Hangtime (format %s, and this one reads up to %d). Open it with the newer version."
                            .formatted(asWritten, version));
        }
    }

    public BadInputException notOne() {
        return new BadInputException("It is not a Hangtime %s.".formatted(noun));
    }

    private boolean isNamedIn(byte[] bytes) {
        return isNamedIn(JsonFaults.letters(bytes));
    }

    private boolean isNamedIn(String text) {
        return text.contains("\"" + name + "\"");
    }

    private int mostBytes() {
        return megabytes * 1024 * 1024;
    }
}
