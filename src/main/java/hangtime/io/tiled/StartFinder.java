package hangtime.io.tiled;

import hangtime.levels.BodySize;
import hangtime.physics.TileGrid;
import java.util.Optional;

/** Finds where the jumper fits. It stands at the middle of a cell's lower edge, and may be larger than a cell. */
record StartFinder(TileGrid solids, TileGrid platforms) {
    /** The cell itself, or the nearest within the body's own size, since a map's player may be smaller than ours. */
    Optional<TileGrid.Cell> near(TileGrid.Cell wanted) {
        for (int down = 0; down < tall(); down++) {
            for (int aside = 0; aside <= reach(); aside++) {
                for (int column : new int[] {wanted.column() + aside, wanted.column() - aside}) {
                    int row = wanted.row() + down;
                    if (fits(column, row)) {
                        return Optional.of(new TileGrid.Cell(column, row));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The lowest ledge with room to stand in the leftmost column that has one, or else a place on the floor. */
    Optional<TileGrid.Cell> anywhere() {
        int floor = solids.rows() - 1;
        Optional<TileGrid.Cell> onFloor = Optional.empty();
        for (int column = 0; column < solids.columns(); column++) {
            for (int row = floor - 1; row >= 0; row--) {
                boolean held = solids.isFilled(column, row + 1) || platforms.isFilled(column, row + 1);
                if (held && fits(column, row)) {
                    return Optional.of(new TileGrid.Cell(column, row));
                }
            }
            if (onFloor.isEmpty() && fits(column, floor)) {
                onFloor = Optional.of(new TileGrid.Cell(column, floor));
            }
        }
        return onFloor;
    }

    private boolean fits(int column, int row) {
        int reach = reach();
        int head = row - tall() + 1;
        if (column < reach || column + reach >= solids.columns() || head < 0 || row >= solids.rows()) {
            return false;
        }
        for (int y = row; y >= head; y--) {
            for (int x = column - reach; x <= column + reach; x++) {
                if (solids.isFilled(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** How many columns the body covers on each side of its own. */
    private int reach() {
        return (int) Math.max(0, Math.ceil((BodySize.USUAL.width() / solids.cellWidth() - 1) / 2));
    }

    private int tall() {
        return (int) Math.ceil(BodySize.USUAL.height() / solids.cellHeight());
    }
}
