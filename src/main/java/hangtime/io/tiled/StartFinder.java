package hangtime.io.tiled;

import hangtime.levels.BodySize;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Finds where the jumper fits. It stands at the middle of a cell's lower edge, and may be larger than a cell. */
record StartFinder(TileLevel level, BodySize body) {
    /** The cell itself, or the nearest within the body's own size, since a map's player may be smaller than ours. */
    Optional<TileGrid.Cell> near(TileGrid.Cell wanted) {
        TileGrid solids = level.solids();
        double reach = Math.min(solids.columns(), Math.ceil((body.width() / solids.cellWidth() - 1) / 2));
        double tall = Math.min(solids.rows(), Math.ceil(body.height() / solids.cellHeight()));
        for (int down = 0; down < tall; down++) {
            for (int aside = 0; aside <= reach; aside++) {
                for (int column : new int[] {wanted.column() + aside, wanted.column() - aside}) {
                    if (fits(column, wanted.row() + down)) {
                        return Optional.of(new TileGrid.Cell(column, wanted.row() + down));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Many maps are a room with air outside it. The inside has the goal, or else is the large space in the middle. */
    Optional<TileGrid.Cell> anywhere() {
        TileGrid solids = level.solids();
        BitSet inside = OpenAir.around(
                level.goalCell().orElse(new TileGrid.Cell(solids.columns() / 2, solids.rows() / 2)), solids);
        boolean roomy = 10L * inside.cardinality() >= (long) solids.columns() * solids.rows();
        return (roomy ? leftmost(inside::get) : Optional.<TileGrid.Cell>empty()).or(() -> leftmost(any -> true));
    }

    /** The lowest ledge with room to stand in the leftmost column that has one, or else a place on the floor. */
    private Optional<TileGrid.Cell> leftmost(IntPredicate allowed) {
        TileGrid solids = level.solids();
        int floor = solids.rows() - 1;
        Optional<TileGrid.Cell> onFloor = Optional.empty();
        for (int column = 0; column < solids.columns(); column++) {
            for (int row = floor - 1; row >= 0; row--) {
                boolean held = level.isGround(column, row + 1);
                if (held && allowed.test(row * solids.columns() + column) && fits(column, row)) {
                    return Optional.of(new TileGrid.Cell(column, row));
                }
            }
            if (onFloor.isEmpty() && allowed.test(floor * solids.columns() + column) && fits(column, floor)) {
                onFloor = Optional.of(new TileGrid.Cell(column, floor));
            }
        }
        return onFloor;
    }

    private boolean fits(int column, int row) {
        return !level.solids().isFilled(column, row)
                && level.hasRoomFor(body.at(level.footOf(new TileGrid.Cell(column, row))));
    }
}
