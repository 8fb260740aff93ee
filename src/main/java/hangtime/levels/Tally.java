package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.TileGrid;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * How far a run has come through its level.
 *
 * @param coins the cells of those that have been collected
 * @param restart where the middle of the feet goes after spikes
 */
public record Tally(
        Set<TileGrid.Cell> coins, int deaths, Optional<TileGrid.Cell> checkpoint, Point restart, boolean finished) {
    public static Tally atTheStartOf(Level level) {
        return new Tally(Set.of(), 0, Optional.empty(), level.start(), false);
    }

    Tally withCoin(TileGrid.Cell cell) {
        Set<TileGrid.Cell> more = new HashSet<>(coins);
        more.add(cell);
        return new Tally(Collections.unmodifiableSet(more), deaths, checkpoint, restart, finished);
    }

    Tally withCheckpoint(TileGrid.Cell cell, Point feet) {
        return new Tally(coins, deaths, Optional.of(cell), feet, finished);
    }

    Tally withDeath() {
        return new Tally(coins, deaths + 1, checkpoint, restart, finished);
    }

    Tally withGoal() {
        return new Tally(coins, deaths, checkpoint, restart, true);
    }
}
