package hangtime.levels;

import hangtime.physics.TileGrid;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Most games let a player fall out of the bottom of a level. Ours have a floor there, so a pit needs spikes. */
public final class Pits {
    private Pits() {}

    /** A level with ground under its start gets spikes wherever its bottom row is open. One with none is played on the floor. */
    public static TileLevel spiked(TileLevel level) {
        TileGrid solids = level.solids();
        TileGrid.Cell start = level.startCell();
        if (IntStream.range(start.row() + 1, solids.rows()).noneMatch(row -> isGround(level, start.column(), row))) {
            return level;
        }
        int bottom = solids.rows() - 1;
        BitSet spikes = (BitSet) level.gridOf(Piece.SPIKES).filled().clone();
        for (int column = 0; column < solids.columns(); column++) {
            if (isEmpty(level, new TileGrid.Cell(column, bottom))) {
                spikes.set(bottom * solids.columns() + column);
            }
        }
        Map<Piece, BitSet> pieces = new HashMap<>(level.pieces());
        pieces.put(Piece.SPIKES, spikes);
        return level.withPieces(pieces);
    }

    private static boolean isGround(TileLevel level, int column, int row) {
        return level.solids().isFilled(column, row) || level.platforms().isFilled(column, row);
    }

    private static boolean isEmpty(TileLevel level, TileGrid.Cell cell) {
        return !isGround(level, cell.column(), cell.row())
                && !level.goalCell().equals(Optional.of(cell))
                && level.pieces().keySet().stream()
                        .noneMatch(piece -> level.gridOf(piece).isFilled(cell.column(), cell.row()));
    }
}
