package hangtime.studio.search;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A level's unbroken stretches of tile tops, for counting how many have been reached. */
final class Platforms {
    private final TileGrid solids;
    private final TileGrid ground;
    private final TileGrid spikes;
    private final TileGrid springs;
    private final int rowsOfRoom;
    private final int total;

    /** The left end of each stretch, with the cells numbered as in the grids. */
    private final BitSet leftEnds = new BitSet();

    private final BitSet leftEndsReached = new BitSet();

    Platforms(TileLevel level, BodySize size) {
        solids = level.solids();
        BitSet filled = (BitSet) solids.filled().clone();
        filled.or(level.platforms().filled());
        ground = solids.filling(filled);
        spikes = level.gridOf(Piece.SPIKES);
        springs = level.gridOf(Piece.SPRING);
        rowsOfRoom = (int) Math.ceil((size.height() - Box.TOUCHING) / solids.cellHeight());
        int columns = solids.columns();
        filled.stream()
                .filter(cell -> isTop(cell % columns, cell / columns) && !isTop(cell % columns - 1, cell / columns))
                .forEach(leftEnds::set);
        total = leftEnds.cardinality();
    }

    int total() {
        return total;
    }

    int reached() {
        return leftEndsReached.cardinality();
    }

    /** The floor is no platform. */
    void reach(TileGrid.Cell top) {
        if (top.row() < solids.rows()) {
            leftEndsReached.set(leftEnds.previousSetBit(top.row() * solids.columns() + top.column()));
        }
    }

    /** Whether a cell is filled, with room above it for the jumper to stand. */
    boolean isTop(int column, int row) {
        return row >= rowsOfRoom
                && ground.isFilled(column, row)
                && !spikes.isFilled(column, row - 1)
                && !springs.isFilled(column, row - 1)
                && IntStream.rangeClosed(1, rowsOfRoom).noneMatch(up -> solids.isFilled(column, row - up));
    }
}
