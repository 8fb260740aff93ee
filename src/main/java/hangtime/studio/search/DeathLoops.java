package hangtime.studio.search;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import java.util.Optional;

/** Finds the places to restart from where the jumper drops straight onto spikes, and so dies again and again. */
final class DeathLoops {
    private DeathLoops() {}

    static Optional<String> warning(TileLevel level, BodySize body) {
        if (dropsOntoSpikes(level, body, level.startCell())) {
            return Optional.of("The start hangs over spikes, so the jumper falls onto them again and again.");
        }

        return level.gridOf(Piece.CHECKPOINT)
                .filledCells()
                .filter(cell -> dropsOntoSpikes(level, body, cell))
                .findFirst()
                .map(any -> "A checkpoint hangs over spikes, so one death there leads to the next.");
    }

    private static boolean dropsOntoSpikes(TileLevel level, BodySize body, TileGrid.Cell from) {
        // A body that is wider than its cell can stand on the next one's edge.
        int aside = (int) Math.ceil((body.width() / level.solids().cellWidth() - 1) / 2);
        TileGrid spikes = level.gridOf(Piece.SPIKES);
        TileGrid springs = level.gridOf(Piece.SPRING);
        for (int row = from.row() + 1; row < level.solids().rows(); row++) {
            for (int column = from.column() - aside; column <= from.column() + aside; column++) {
                if (level.isGround(column, row) || springs.isFilled(column, row)) {
                    return false;
                }
            }
            if (spikes.isFilled(from.column(), row)) {
                return true;
            }
        }
        return false;
    }
}
