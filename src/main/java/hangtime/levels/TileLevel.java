package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.Optional;

/** A level made of tiles, whose top edge is its ceiling. The two grids have the same cells. */
public record TileLevel(
        TileGrid solids,
        TileGrid platforms,
        TileGrid.Cell startCell,
        Optional<TileGrid.Cell> goalCell,
        Optional<TileArt> art)
        implements Level {

    public static final double PLATFORM_THICKNESS = 4;
    public static final int MOST_CELLS = 16_000_000;

    /** A level that is drawn as plain blocks. */
    public TileLevel(TileGrid solids, TileGrid platforms, TileGrid.Cell startCell, Optional<TileGrid.Cell> goalCell) {
        this(solids, platforms, startCell, goalCell, Optional.empty());
    }

    /** What is left of this level once it is saved and read back. */
    public TileLevel withoutArt() {
        return new TileLevel(solids, platforms, startCell, goalCell);
    }

    @Override
    public Point start() {
        Box cell = solids.boxOf(startCell);
        return new Point((cell.left() + cell.right()) / 2, 0 - cell.bottom());
    }

    @Override
    public double width() {
        return solids.columns() * solids.cellWidth();
    }

    @Override
    public double top(double ceiling) {
        return solids.rows() * solids.cellHeight();
    }

    @Override
    public Optional<Box> goal() {
        return goalCell.map(solids::boxOf);
    }

    public boolean startsInsideAWall() {
        return walls(0).overlapping(Level.bodyAt(start().x(), -start().height())) != null;
    }
}
