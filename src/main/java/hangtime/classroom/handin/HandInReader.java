package hangtime.classroom.handin;

import hangtime.classroom.json.Json;
import hangtime.classroom.json.JsonFaults;
import hangtime.io.InputFile;
import hangtime.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads a hand-in, whatever its file is called. */
public final class HandInReader {
    private static final int HEAD_BYTES = 2048;

    /** An opening brace, after any byte order mark. */
    private static final Pattern JSON_OBJECT = Pattern.compile("\\P{ASCII}{0,3}\\s*\\{");

    private HandInReader() {}

    public static HandIn read(Path file) {
        return InputFile.read(file, HandInReader::read);
    }

    public static HandIn read(InputStream source) throws IOException {
        BufferedInputStream in = new BufferedInputStream(source);
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        // A stray file may be a video, so it is told by its start. JSON's keys may come in any order.
        if (!namesTheFormat(head)
                && !JSON_OBJECT.matcher(JsonFaults.letters(head)).lookingAt()) {
            throw new BadInputException(head.length == 0 ? "It is empty." : "It is not a Hangtime hand-in.");
        }
        byte[] bytes = InputFile.bytes(in, HandIn.MOST_BYTES, "It is larger than a hand-in's limit of 50 MB.");
        if (!namesTheFormat(head) && !namesTheFormat(bytes)) {
            throw new BadInputException("It is not a Hangtime hand-in.");
        }
        return Json.readHandIn(bytes, StoredHandIn.class)
                .orElseThrow(() -> new BadInputException("It is not a Hangtime hand-in."))
                .value();
    }

    public static boolean namesTheFormat(byte[] bytes) {
        return JsonFaults.letters(bytes).contains("\"" + HandIn.FORMAT + "\"");
    }
}
