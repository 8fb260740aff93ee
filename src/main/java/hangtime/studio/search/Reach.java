package hangtime.studio.search;

import hangtime.engine.Point;
import hangtime.game.Cells;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a search has found so far.
 *
 * @param missedCoins those that it did not collect, once it has finished
 * @param nearestBody where the jumper was when it came nearest to the goal
 * @param gap by how many px the nearest miss missed
 * @param platforms the unbroken stretches of tile tops that have room on them for the jumper
 */
public record Reach(
        Status status,
        Map<TileGrid.Cell, Moment> stoodOn,
        Map<TileGrid.Cell, Moment> collected,
        Set<TileGrid.Cell> missedCoins,
        int coinsInLevel,
        @Nullable Moment nearest,
        @Nullable Box nearestBody,
        double gap,
        int platformsReached,
        int platforms) {
    /** How the search stands. */
    public enum Status {
        SEARCHING,
        FINISHED,
        CANCELLED,
        /** It had tried as much as it has room to remember. */
        GAVE_UP
    }

    /** A moment in some input. Its route is written out only if someone asks to see it. */
    record Moment(PressHistory presses, long step) {
        Route route() {
            return presses.routeTo(step);
        }
    }

    /** The cells whose tops the jumper stood on. Those of the floor are one row below the grid. */
    public Set<TileGrid.Cell> cells() {
        return stoodOn.keySet();
    }

    public Optional<Route> routeTo(TileGrid.Cell cell) {
        return Optional.ofNullable(stoodOn.get(cell)).map(Moment::route);
    }

    /** The cells of the coins that it collected, each in a run of its own. */
    public Set<TileGrid.Cell> coins() {
        return collected.keySet();
    }

    public Optional<Route> routeToCoin(TileGrid.Cell coin) {
        return Optional.ofNullable(collected.get(coin)).map(Moment::route);
    }

    /** The way to a coin in a cell, to its top, or to the top of the one under it. */
    public Optional<Route> routeNear(TileGrid.Cell cell) {
        return routeToCoin(cell)
                .or(() -> routeTo(cell))
                .or(() -> routeTo(new TileGrid.Cell(cell.column(), cell.row() + 1)));
    }

    /** The way to a coin at a place, or to a tile's top within {@code near} px of it. A press elsewhere means nothing. */
    public Optional<Route> routeAt(TileGrid grid, Point place, double near) {
        TileGrid.Cell under = Cells.at(grid, new Point(place.x(), place.height() - near));
        boolean onTop = Math.abs(grid.boxOf(under).top() + place.height()) <= near;
        return routeToCoin(Cells.at(grid, place)).or(() -> routeTo(under).filter(any -> onTop));
    }

    public boolean reachedGoal() {
        return gap < 0;
    }

    /** Whether there is a goal, and the search tried everything without getting there. */
    public boolean missedGoal() {
        return status == Status.FINISHED && nearest != null && !reachedGoal();
    }

    /** Whether it has stopped with something not reached. Only then is it worth showing where it has been. */
    public boolean leftSomething() {
        boolean goalLeft = nearest != null && !reachedGoal();
        return status != Status.SEARCHING
                && (goalLeft || platformsReached < platforms || collected.size() < coinsInLevel);
    }

    /** The way to the goal or, failing that, to the place that was nearest to it. There is none if there is no goal. */
    public Optional<Route> towardGoal() {
        return Optional.ofNullable(nearest).map(Moment::route);
    }
}
