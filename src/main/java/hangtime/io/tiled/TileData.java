package hangtime.io.tiled;

import hangtime.text.Numbers;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * The bytes of one layer or chunk, as its file gave them. They are held as they are until the whole file is parsed,
 * since JSON may give their size and compression after them.
 */
final class TileData extends OutputStream {
    /** Takes each cell's id, row by row. */
    interface Sink {
        void accept(int index, int gid);
    }

    private static final int CELLS_AT_A_TIME = 4096;

    private final PagedInts words = new PagedInts();
    private final Limits limits;
    private boolean listed;
    private int length;
    private int word;

    TileData(Limits limits) {
        this.limits = limits;
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Adds an id that the file gave as a number. */
    void add(int gid) {
        listed = true;
        limits.countWord(length / 4);
        words.set(length / 4, gid);
        length += 4;
    }

    /** Adds a byte that the file gave in base64. */
    @Override
    public void write(int value) {
        word |= (value & 0xFF) << (8 * (length % 4));
        if (++length % 4 == 0) {
            limits.countWord(length / 4);
            words.set(length / 4 - 1, word);
            word = 0;
        }
    }

    /** Hands over exactly the cells of {@code owner}, which is {@code layer} or a chunk of it, and unpacks no more. */
    void decode(Element layer, Element owner, Extent size, Sink sink) {
        String compression = listed ? "" : layer.text("compression");
        String subject = "The data of layer " + Element.quoted(layer.text("name"));
        if (!List.of("", "gzip", "zlib", "zstd").contains(compression)) {
            throw layer.error(subject + " has the compression " + Element.quoted(compression)
                    + ". Tiled's are gzip, zlib and zstd.");
        }
        int cells = (int) size.cells();
        String wanted = size.columns() + " × " + size.rows() + " needs " + cells + ".";
        try (InputStream in = unpacked(compression)) {
            byte[] buffer = new byte[4 * Math.min(cells, CELLS_AT_A_TIME)];
            ByteBuffer ids = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
            for (int done = 0; done < cells; ) {
                int due = Math.min(cells - done, CELLS_AT_A_TIME);
                int got = in.readNBytes(buffer, 0, 4 * due) / 4;
                if (got < due) {
                    throw owner.error(subject + " is cut short or the wrong size: it has "
                            + Numbers.counted(done + got, "cell") + ", and " + wanted);
                }
                for (int i = 0; i < got; i++) {
                    sink.accept(done++, ids.getInt(4 * i));
                }
            }
            if (in.read() >= 0) {
                throw owner.error(subject + " is the wrong size: it "
                        + (compression.isEmpty()
                                ? "has " + Numbers.counted((length + 3) / 4, "cell")
                                : "unpacks to too many cells")
                        + ", and " + wanted);
            }
        } catch (BadMapException wrongSize) {
            throw wrongSize;
        } catch (EOFException truncated) {
            throw owner.error(subject + " is cut short: its " + compression + " stream stops before its end.");
        } catch (IOException | RuntimeException damaged) {
            // The zstd decoder reports damage with unchecked exceptions of several kinds.
            throw owner.error(subject + " is damaged or cut short: it cannot be unpacked as " + compression + ".");
        }
    }

    private InputStream unpacked(String compression) throws IOException {
        return switch (compression) {
            case "gzip" -> new GZIPInputStream(new Stored());
            case "zlib" -> new InflaterInputStream(new Stored());
            case "zstd" -> new ZstdInputStream(new Stored());
            default -> new Stored();
        };
    }

    private final class Stored extends InputStream {
        private int position;

        @Override
        public int read() {
            if (position == length) {
                return -1;
            }
            int holder = position / 4 < length / 4 ? words.get(position / 4) : word;
            return (holder >>> (8 * (position++ % 4))) & 0xFF;
        }

        @Override
        public int read(byte[] into, int from, int most) {
            int count = Math.min(most, length - position);
            for (int i = 0; i < count; i++) {
                into[from + i] = (byte) read();
            }
            return count == 0 && most > 0 ? -1 : count;
        }
    }
}
