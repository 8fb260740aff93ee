package hangtime.levels;

import hangtime.physics.TileGrid;
import hangtime.text.BadLineException;
import hangtime.text.ConflictException;
import hangtime.text.Names;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level as text: a room's name, rows of tiles with a line or a {@code |} for each, or a packed word. */
public final class LevelText {
    public static final double TILE = 32;

    private static final int MOST_CELLS_AS_ROWS = 2000;
    private static final String KEY =
            "Use # for a wall, = for a platform, S for the start, G for the goal, ^ for spikes, o for a coin,"
                    + " * for a spring, C for a checkpoint and . for air.";

    private final List<String> rows;
    private final int linesAbove;
    private final int columns;
    private final BitSet solids = new BitSet();
    private final BitSet platforms = new BitSet();
    private final Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
    private TileGrid.@Nullable Cell start;
    private TileGrid.@Nullable Cell goal;

    private LevelText(String text) {
        // Editors and web pages leave tabs and no-break spaces at the ends of lines, and blank lines round the whole.
        // Word processors turn three dots into one character.
        List<String> lines = Stream.of(text.replace('\u00a0', ' ')
                        .replace("…", "...")
                        .stripTrailing()
                        .split("\\R|\\|", -1))
                .map(String::stripTrailing)
                .toList();
        rows = lines.stream().dropWhile(String::isEmpty).toList();
        linesAbove = rows.isEmpty() ? 0 : lines.size() - rows.size();
        columns = rows.stream().mapToInt(String::length).max().orElse(0);
    }

    /** Reads a level, or throws a {@link BadLineException} whose line counts from the first of this text. */
    public static Level read(String text) {
        if (isRows(text)) {
            return new LevelText(text).level();
        }
        String word = text.strip();
        return PackedLevel.isPacked(word) ? PackedLevel.read(word) : Names.find("level", word, Room.class);
    }

    /** The same for a body of a known size, so that a start with no room for it is refused on its own line. */
    public static Level read(String text, BodySize size) {
        if (!isRows(text)) {
            return read(text);
        }
        LevelText written = new LevelText(text);
        TileLevel level = written.level();
        try {
            level.requireRoomToStart(size, 0);
        } catch (ConflictException noRoom) {
            throw written.problem(level.startCell().row(), noRoom.reason());
        }
        return level;
    }

    private static boolean isRows(String text) {
        return !PackedLevel.isPacked(text.strip()) && !text.strip().matches("[a-z-]+");
    }

    /** One word that {@link #read} takes back, as the same level without its art. */
    public static String write(Level level) {
        if (!(level instanceof TileLevel tiles)) {
            return Names.of((Room) level);
        }
        // A single row has no | in it, and could be taken for a file's name.
        if (tiles.solids().rows() > 1
                && tiles.solids().columns() * tiles.solids().rows() <= MOST_CELLS_AS_ROWS) {
            String rows = rowsOf(tiles);
            if (readsAs(rows, tiles.withoutArt())) {
                return rows;
            }
        }
        return PackedLevel.write(tiles);
    }

    /** Rows have one tile size, and one thing in each cell. Other levels do not survive them. */
    private static boolean readsAs(String rows, TileLevel level) {
        try {
            return new LevelText(rows).level().equals(level);
        } catch (BadLineException unplayable) {
            return false;
        }
    }

    private static String rowsOf(TileLevel tiles) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < tiles.solids().rows(); row++) {
            text.append(row == 0 ? "" : "|");
            for (int column = 0; column < tiles.solids().columns(); column++) {
                text.append(symbolAt(tiles, new TileGrid.Cell(column, row)));
            }
        }
        return text.toString();
    }

    private static char symbolAt(TileLevel level, TileGrid.Cell cell) {
        if (cell.equals(level.startCell())) {
            return 'S';
        } else if (level.goalCell().equals(Optional.of(cell))) {
            return 'G';
        } else if (level.solids().isFilled(cell.column(), cell.row())) {
            return '#';
        }
        for (Piece piece : level.pieces().keySet()) {
            if (level.gridOf(piece).isFilled(cell.column(), cell.row())) {
                return piece.symbol();
            }
        }
        return level.platforms().isFilled(cell.column(), cell.row()) ? '=' : '.';
    }

    private TileLevel level() {
        if ((long) columns * rows.size() > TileLevel.MOST_CELLS) {
            throw problem(0, "This level has more than the limit of 16 million cells.");
        }
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                place(rows.get(row).codePointAt(column), new TileGrid.Cell(column, row));
            }
        }
        if (start == null) {
            throw problem(0, "This level has no start. Put an S where the jumper's feet begin.");
        }
        return new TileLevel(
                new TileGrid(columns, rows.size(), TILE, TILE, TILE, solids),
                new TileGrid(columns, rows.size(), TILE, TILE, TileLevel.PLATFORM_THICKNESS, platforms),
                start,
                Optional.ofNullable(goal),
                pieces,
                Optional.empty());
    }

    private void place(int symbol, TileGrid.Cell cell) {
        switch (symbol) {
            case '.', ' ' -> {}
            case '#' -> solids.set(cell.row() * columns + cell.column());
            case '=' -> platforms.set(cell.row() * columns + cell.column());
            case 'S', 's' -> start = only("start", start, cell);
            case 'G', 'g' -> goal = only("goal", goal, cell);
            default ->
                pieces.computeIfAbsent(pieceFor(symbol, cell), any -> new BitSet())
                        .set(cell.row() * columns + cell.column());
        }
    }

    private Piece pieceFor(int symbol, TileGrid.Cell cell) {
        return Stream.of(Piece.values())
                .filter(piece -> Character.toLowerCase(piece.symbol()) == Character.toLowerCase(symbol))
                .findFirst()
                .orElseThrow(() -> problem(
                        cell.row(),
                        (symbol == '\t' ? "A tab" : "\"" + Character.toString(symbol) + "\"") + " in column "
                                + (cell.column() + 1) + " is not a tile. " + KEY));
    }

    private TileGrid.Cell only(String what, TileGrid.@Nullable Cell earlier, TileGrid.Cell cell) {
        if (earlier != null) {
            throw problem(cell.row(), "This is a second " + what + ", and a level has only one.");
        }
        return cell;
    }

    private BadLineException problem(int row, String message) {
        return new BadLineException(linesAbove + row + 1, message);
    }
}
