package hangtime.io;

import hangtime.text.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads text as any editor saves it, into lines that end with {@code \n}. */
public final class TextDecoder {
    private static final int SAMPLE_BYTES = 1 << 20;

    private TextDecoder() {}

    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) {
            throw new BadInputException(
                    "This is not a plain text file: it may be a document or a picture under another name. Save it as text, in UTF-8.");
        }
        return text.replace("\uFEFF", "")
                .replace("\u001A", "")
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** For a file too large to hold whole: its start settles the encoding, and its characters come as they are. */
    public static Reader reader(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(SAMPLE_BYTES);
        byte[] sample = in.readNBytes(SAMPLE_BYTES);
        in.reset();
        // A character cut in two at the sample's end would not pass for UTF-8.
        int end = sample.length;
        while (sample.length == SAMPLE_BYTES && end > 0 && sample[end - 1] < 0) {
            end--;
        }
        return new InputStreamReader(in, charsetOf(Arrays.copyOf(sample, end)));
    }

    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32");
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return StandardCharsets.UTF_16;
        }
        // Without a byte-order mark, UTF-16 gives itself away by the zero half of each Latin letter.
        if (bytes.length >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        if (bytes.length >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) {
            return StandardCharsets.UTF_16BE;
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> (bytes[i] & 0xFF) == prefix[i]);
    }
}
