package hangtime.game;

import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.text.BadInputException;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;

/** What the level editor paints with. Each stroke gives a new level, and leaves the old one for undo. */
public enum Brush {
    SOLID,
    PLATFORM,
    ERASE,
    START,
    GOAL;

    private static final int SMALLEST = 4;

    /** A level with ground, a start and a goal, to begin from. */
    public static TileLevel blankLevel() {
        return (TileLevel)
                LevelText.read((".".repeat(40) + "\n").repeat(12) + "..S" + ".".repeat(34) + "G..\n" + "#".repeat(40));
    }

    /**
     * Paints one cell.
     *
     * @throws BadInputException if that would leave the start inside a wall
     */
    public TileLevel paint(TileLevel level, TileGrid.Cell cell) {
        boolean buriesGoal = (this == SOLID || this == PLATFORM || this == ERASE)
                && level.goalCell().equals(Optional.of(cell));
        return checked(new TileLevel(
                with(level.solids(), cell, this == SOLID),
                with(level.platforms(), cell, this == PLATFORM),
                this == START ? cell : level.startCell(),
                this == GOAL ? Optional.of(cell) : level.goalCell().filter(goal -> !buriesGoal)));
    }

    /** Adds or takes away columns on the right, and rows at the top. */
    public static TileLevel resized(TileLevel level, int moreColumns, int moreRows) {
        int columns = Math.max(SMALLEST, level.solids().columns() + moreColumns);
        int rows = Math.max(SMALLEST, level.solids().rows() + moreRows);
        if ((long) columns * rows > TileLevel.MOST_CELLS) {
            throw new BadInputException("A level has at most 16 million cells.");
        }
        int lift = rows - level.solids().rows();
        Function<TileGrid.Cell, Optional<TileGrid.Cell>> moved =
                cell -> Optional.of(new TileGrid.Cell(cell.column(), cell.row() + lift))
                        .filter(kept -> kept.column() < columns && kept.row() >= 0);
        return checked(new TileLevel(
                resized(level.solids(), columns, rows),
                resized(level.platforms(), columns, rows),
                moved.apply(level.startCell())
                        .orElseThrow(() -> new BadInputException("That would cut off the start. Move it first.")),
                level.goalCell().flatMap(moved)));
    }

    private static TileLevel checked(TileLevel level) {
        if (!level.hasRoomFor(BodySize.USUAL.at(level.start()))) {
            throw new BadInputException(
                    "That would leave the start inside a wall. The jumper is 32 px wide and 48 px high.");
        }
        return level;
    }

    private static TileGrid with(TileGrid grid, TileGrid.Cell cell, boolean filled) {
        if (grid.isFilled(cell.column(), cell.row()) == filled) {
            return grid;
        }
        BitSet cells = (BitSet) grid.filled().clone();
        cells.set(cell.row() * grid.columns() + cell.column(), filled);
        return new TileGrid(grid.columns(), grid.rows(), grid.cellWidth(), grid.cellHeight(), grid.thickness(), cells);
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
