package hangtime.io.tiled;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.Base64;

/** Reads the CSV or base64 text of an XML layer piece by piece, so that a large one is never held whole. */
final class DataText {
    /** A multiple of four, so that each batch of base64 decodes alone. */
    private static final int BATCH = 4096;

    private final StringBuilder pending = new StringBuilder();
    private final TileData data;
    private final String encoding;
    private int line;
    private boolean afterComma = true;

    DataText(TileData data, String encoding, int line) {
        if (!encoding.isEmpty() && !encoding.equals("csv") && !encoding.equals("base64")) {
            throw new BadLineException(line, unknown(encoding));
        }
        this.data = data;
        this.encoding = encoding;
        this.line = line;
    }

    static String unknown(String encoding) {
        return "This layer has the encoding " + Element.quoted(encoding) + ". Tiled's are csv and base64.";
    }

    static int gid(CharSequence text) {
        long value = text.isEmpty() || text.length() > 10 ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            char digit = text.charAt(i);
            value = digit >= '0' && digit <= '9' ? 10 * value + (digit - '0') : -1;
        }
        if (value < 0 || value > Gid.LARGEST) {
            throw new BadInputException(Element.quoted(text.toString())
                    + " is not a tile id, which is a whole number from 0 to " + Gid.LARGEST + ".");
        }
        return (int) value;
    }

    void accept(char[] text, int start, int length) {
        boolean csv = encoding.equals("csv");
        for (int i = start; i < start + length; i++) {
            char next = text[i];
            if (next <= ' ' || next == '\u00a0') {
                if (csv) {
                    flush();
                }
                line += next == '\n' ? 1 : 0;
            } else if (csv && next == ',') {
                flush();
                if (afterComma) {
                    throw new BadLineException(line, "A tile id is missing before a comma. An empty cell is 0.");
                }
                afterComma = true;
            } else if (pending.append(next).length() == BATCH) {
                flush();
            }
        }
    }

    void flush() {
        if (pending.isEmpty()) {
            return;
        }
        try {
            switch (encoding) {
                case "csv" -> data.add(gid(pending));
                case "base64" -> {
                    for (byte value : Base64.getDecoder().decode(pending.toString())) {
                        data.write(value);
                    }
                }
                default -> throw new BadInputException("This data is text, but names no encoding, such as csv.");
            }
        } catch (IllegalArgumentException notBase64) {
            throw new BadLineException(line, "This layer's data is damaged or cut short: it is not valid base64.");
        } catch (BadInputException refused) {
            throw new BadLineException(line, refused.reason());
        }
        afterComma = false;
        pending.setLength(0);
    }
}
