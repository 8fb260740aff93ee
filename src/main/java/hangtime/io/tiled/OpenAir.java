package hangtime.io.tiled;

import hangtime.physics.TileGrid;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Tells the inside of a level from the air outside its walls. */
final class OpenAir {
    private OpenAir() {}

    /** The cells that no wall cuts off from one cell, found a row's run at a time. */
    static BitSet around(TileGrid.Cell start, TileGrid solids) {
        BitSet open = new BitSet();
        Deque<TileGrid.Cell> seeds = new ArrayDeque<>(List.of(start));
        while (!seeds.isEmpty()) {
            TileGrid.Cell seed = seeds.remove();
            int first = seed.row() * solids.columns();
            if (open.get(first + seed.column())) {
                continue;
            }
            int left = seed.column();
            while (left > 0 && !solids.isFilled(left - 1, seed.row())) {
                left--;
            }
            for (int column = left; column < solids.columns() && !solids.isFilled(column, seed.row()); column++) {
                open.set(first + column);
                for (int row = seed.row() - 1; row <= seed.row() + 1; row += 2) {
                    boolean beginsRun = column == left || solids.isFilled(column - 1, row);
                    if (beginsRun && row >= 0 && row < solids.rows() && !solids.isFilled(column, row)) {
                        seeds.add(new TileGrid.Cell(column, row));
                    }
                }
            }
        }
        return open;
    }
}
