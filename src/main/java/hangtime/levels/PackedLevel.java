package hangtime.levels;

import hangtime.physics.TileGrid;
import hangtime.text.BadLineException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Any tile level as one word, for those that rows of symbols cannot hold or would make long. Saved work holds these
 * words, so a new layout needs a new prefix.
 *
 * <p>After the prefix comes URL-safe base64 of a zlib stream, in {@link DataOutputStream}'s forms: the solids, the
 * platforms, the start's column and row, whether there is a goal, and its column and row if so. Each grid is its
 * columns, rows, cell width, cell height and thickness, then a bit for each cell.
 */
final class PackedLevel {
    static final String PREFIX = "packed1:";

    private PackedLevel() {}

    static String write(TileLevel level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
            write(level.solids(), out);
            write(level.platforms(), out);
            write(level.startCell(), out);
            out.writeBoolean(level.goalCell().isPresent());
            if (level.goalCell().isPresent()) {
                write(level.goalCell().get(), out);
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    private static void write(TileGrid grid, DataOutputStream out) throws IOException {
        out.writeInt(grid.columns());
        out.writeInt(grid.rows());
        out.writeDouble(grid.cellWidth());
        out.writeDouble(grid.cellHeight());
        out.writeDouble(grid.thickness());
        out.write(Arrays.copyOf(grid.filled().toByteArray(), bytesFor(grid.columns(), grid.rows())));
    }

    private static void write(TileGrid.Cell cell, DataOutputStream out) throws IOException {
        out.writeInt(cell.column());
        out.writeInt(cell.row());
    }

    static TileLevel read(String word) {
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(word.substring(PREFIX.length())))))) {
            TileGrid solids = readGrid(in);
            TileGrid platforms = readGrid(in);
            TileGrid.Cell start = readCell(in);
            Optional<TileGrid.Cell> goal = in.readBoolean() ? Optional.of(readCell(in)) : Optional.empty();
            // Reading to the end is what tests the checksum.
            require(in.read() < 0);
            return new TileLevel(solids, platforms, start, goal);
        } catch (IOException | IllegalArgumentException damaged) {
            throw new BadLineException(1, "This packed level is damaged or cut short.");
        }
    }

    private static TileGrid readGrid(DataInputStream in) throws IOException {
        int columns = in.readInt();
        int rows = in.readInt();
        require(columns > 0 && rows > 0 && (long) columns * rows <= TileLevel.MOST_CELLS);
        double width = readLength(in);
        double height = readLength(in);
        double thickness = readLength(in);
        byte[] bits = new byte[bytesFor(columns, rows)];
        in.readFully(bits);
        return new TileGrid(columns, rows, width, height, thickness, BitSet.valueOf(bits));
    }

    private static double readLength(DataInputStream in) throws IOException {
        double length = in.readDouble();
        require(length > 0 && Double.isFinite(length));
        return length;
    }

    private static TileGrid.Cell readCell(DataInputStream in) throws IOException {
        return new TileGrid.Cell(in.readInt(), in.readInt());
    }

    private static int bytesFor(int columns, int rows) {
        return (columns * rows + 7) / 8;
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("Not a level");
        }
    }
}
