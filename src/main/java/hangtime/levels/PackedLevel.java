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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Any tile level as one word, for those that rows of symbols cannot hold or would make long. Saved work holds these
 * words, so a new layout needs a new prefix.
 *
 * <p>After the prefix comes URL-safe base64 of a zlib stream, in {@link DataOutputStream}'s forms: the solids, the
 * platforms, the start's column and row, whether there is a goal, and its column and row if so. Each grid is its
 * columns, rows, cell width, cell height and thickness, then a bit for each cell. A level with
 * pieces then has a bit for each cell for each {@link Piece} in turn.
 */
final class PackedLevel {
    private static final String PLAIN = "packed1:";
    private static final String WITH_PIECES = "packed2:";

    private PackedLevel() {}

    static boolean isPacked(String word) {
        return word.startsWith(PLAIN) || word.startsWith(WITH_PIECES);
    }

    static String write(TileLevel level) {
        boolean withPieces = !level.pieces().isEmpty();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
            write(level.solids(), out);
            write(level.platforms(), out);
            write(level.startCell(), out);
            out.writeBoolean(level.goalCell().isPresent());
            if (level.goalCell().isPresent()) {
                write(level.goalCell().get(), out);
            }
            for (Piece piece : withPieces ? List.of(Piece.values()) : List.<Piece>of()) {
                writeCells(level.gridOf(piece), out);
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return (withPieces ? WITH_PIECES : PLAIN)
                + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    private static void write(TileGrid grid, DataOutputStream out) throws IOException {
        out.writeInt(grid.columns());
        out.writeInt(grid.rows());
        out.writeDouble(grid.cellWidth());
        out.writeDouble(grid.cellHeight());
        out.writeDouble(grid.thickness());
        writeCells(grid, out);
    }

    private static void writeCells(TileGrid grid, DataOutputStream out) throws IOException {
        out.write(Arrays.copyOf(grid.filled().toByteArray(), bytesFor(grid.columns(), grid.rows())));
    }

    private static void write(TileGrid.Cell cell, DataOutputStream out) throws IOException {
        out.writeInt(cell.column());
        out.writeInt(cell.row());
    }

    static TileLevel read(String word) {
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(word.substring(PLAIN.length())))))) {
            TileGrid solids = readGrid(in);
            TileGrid platforms = readGrid(in);
            TileGrid.Cell start = readCell(in);
            Optional<TileGrid.Cell> goal = in.readBoolean() ? Optional.of(readCell(in)) : Optional.empty();
            Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
            for (Piece piece : word.startsWith(WITH_PIECES) ? List.of(Piece.values()) : List.<Piece>of()) {
                pieces.put(piece, readCells(solids.columns(), solids.rows(), in));
            }
            // Reading to the end is what tests the checksum.
            require(in.read() < 0);
            return new TileLevel(solids, platforms, start, goal, pieces, Optional.empty());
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
        return new TileGrid(columns, rows, width, height, thickness, readCells(columns, rows, in));
    }

    private static BitSet readCells(int columns, int rows, DataInputStream in) throws IOException {
        byte[] bits = new byte[bytesFor(columns, rows)];
        in.readFully(bits);
        return BitSet.valueOf(bits).get(0, columns * rows);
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
