package hangtime.game;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.physics.TileGrid.Cell;
import hangtime.text.BadInputException;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Changes how many columns and rows a level has. */
public final class Resizing {
    private static final int SMALLEST = 4;

    private Resizing() {}

    /** Adds or takes away columns on the right, and rows at the top. The ground runs on into new columns. */
    public static TileLevel resized(TileLevel level, int moreColumns, int moreRows, BodySize body) {
        TileGrid before = level.solids();
        int columns = Math.max(Math.min(SMALLEST, before.columns()), before.columns() + moreColumns);
        int rows = Math.max(Math.min(SMALLEST, before.rows()), before.rows() + moreRows);
        if ((long) columns * rows > TileLevel.MOST_CELLS) {
            throw new BadInputException("A level has at most 16 million cells.");
        }
        int lift = rows - before.rows();
        Function<Cell, Optional<Cell>> moved = cell -> Optional.of(new Cell(cell.column(), cell.row() + lift))
                .filter(kept -> kept.column() < columns && kept.row() >= 0);
        Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
        level.pieces()
                .keySet()
                .forEach(kind -> pieces.put(
                        kind, resized(level.gridOf(kind), columns, rows).filled()));
        return Brush.withRoomToStart(
                new TileLevel(
                        withGroundRunOn(resized(before, columns, rows), before.columns()),
                        resized(level.platforms(), columns, rows),
                        moved.apply(level.startCell())
                                .orElseThrow(
                                        () -> new BadInputException("That would cut off the start. Move it first.")),
                        level.goalCell()
                                .map(goal -> moved.apply(goal)
                                        .orElseThrow(() ->
                                                new BadInputException("That would cut off the goal. Move it first."))),
                        pieces,
                        Optional.empty()),
                body);
    }

    /** A wall from the floor to the ceiling is no ground. */
    private static TileGrid withGroundRunOn(TileGrid solids, int oldColumns) {
        int top = solids.rows();
        while (solids.isFilled(oldColumns - 1, top - 1)) {
            top--;
        }
        BitSet ground = new BitSet();
        for (int row = top; top > 0 && row < solids.rows(); row++) {
            ground.set(row * solids.columns() + oldColumns, (row + 1) * solids.columns());
        }
        ground.or(solids.filled());
        return solids.filling(ground);
    }

    private static TileGrid resized(TileGrid grid, int columns, int rows) {
        BitSet cells = new BitSet();
        grid.filled().stream().forEach(index -> {
            int column = index % grid.columns();
            int row = index / grid.columns() + rows - grid.rows();
            if (column < columns && row >= 0) {
                cells.set(row * columns + column);
            }
        });
        return new TileGrid(columns, rows, grid.cellWidth(), grid.cellHeight(), grid.thickness(), cells);
    }
}
