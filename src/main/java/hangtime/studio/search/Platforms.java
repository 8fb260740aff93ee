package hangtime.studio.search;

import hangtime.levels.BodySize;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A level's unbroken stretches of tile tops, for counting how many have been reached. */
final class Platforms {
    private final TileLevel level;
    private final int total;
    private final Set<TileGrid.Cell> leftEndsReached = new HashSet<>();

    Platforms(TileLevel level) {
        this.level = level;
        int columns = level.solids().columns();
        total = (int) IntStream.concat(
                        level.solids().filled().stream(),
                        level.platforms().filled().stream()
                                .filter(index -> !level.solids().filled().get(index)))
                .filter(index ->
                        isTop(index % columns, index / columns) && !isTop(index % columns - 1, index / columns))
                .count();
    }

    int total() {
        return total;
    }

    int reached() {
        return leftEndsReached.size();
    }

    /** Call this for the first cell that is stood on in a stretch, or for any other. */
    void reach(TileGrid.Cell cell, Predicate<TileGrid.Cell> alreadyReached) {
        int column = cell.column();
        while (isTop(column - 1, cell.row())) {
            column--;
            if (alreadyReached.test(new TileGrid.Cell(column, cell.row()))) {
                return;
            }
        }
        if (alreadyReached.test(new TileGrid.Cell(cell.column() + 1, cell.row()))) {
            return;
        }
        leftEndsReached.add(new TileGrid.Cell(column, cell.row()));
    }

    /** Whether a cell is filled, with the jumper's height of room above it. */
    boolean isTop(int column, int row) {
        TileGrid solids = level.solids();
        int needed = (int) Math.ceil(BodySize.USUAL.height() / solids.cellHeight() - 1e-9);
        if (row < needed || !(solids.isFilled(column, row) || level.platforms().isFilled(column, row))) {
            return false;
        }
        for (int above = 1; above <= needed; above++) {
            if (solids.isFilled(column, row - above)) {
                return false;
            }
        }
        return true;
    }
}
