package hangtime.game;

import static hangtime.physics.Limits.clamp;

import hangtime.engine.Point;
import hangtime.physics.TileGrid;
import hangtime.physics.TileGrid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the cells of a level that a pointer means. */
public final class Cells {
    private Cells() {}

    /** The cell round a place, which may be outside the grid. */
    public static Cell at(TileGrid grid, Point place) {
        return new Cell(
                (int) Math.floor(place.x() / grid.cellWidth()),
                grid.rows() - 1 - (int) Math.floor(place.height() / grid.cellHeight()));
    }

    /** The grid's nearest cell. */
    public static Cell within(TileGrid grid, Cell cell) {
        return new Cell(clamp(cell.column(), 0, grid.columns() - 1), clamp(cell.row(), 0, grid.rows() - 1));
    }

    /** Every cell on the straight way from one to another, since a quick drag skips some. */
    public static List<Cell> line(Cell from, Cell to) {
        int across = to.column() - from.column();
        int down = to.row() - from.row();
        int length = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        return IntStream.rangeClosed(0, length)
                .mapToObj(i -> new Cell(
                        from.column() + (int) Math.round((double) across * i / length),
                        from.row() + (int) Math.round((double) down * i / length)))
                .toList();
    }

    /** The rectangle between two corners. */
    public static List<Cell> box(Cell from, Cell to) {
        List<Cell> cells = new ArrayList<>();
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            cells.addAll(line(new Cell(from.column(), row), new Cell(to.column(), row)));
        }
        return cells;
    }
}
