package hangtime.studio.search;

import hangtime.physics.TileGrid;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a search has found so far. */
public final class Reach {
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

    private final Status status;
    private final Map<TileGrid.Cell, Moment> stoodOn;
    private final @Nullable Moment nearest;
    private final double gap;
    private final int platformsReached;
    private final int platforms;

    Reach(
            Status status,
            Map<TileGrid.Cell, Moment> stoodOn,
            @Nullable Moment nearest,
            double gap,
            int platformsReached,
            int platforms) {
        this.status = status;
        this.stoodOn = stoodOn;
        this.nearest = nearest;
        this.gap = gap;
        this.platformsReached = platformsReached;
        this.platforms = platforms;
    }

    public Status status() {
        return status;
    }

    /** The cells whose tops the jumper stood on. Those of the floor are one row below the grid. */
    public Set<TileGrid.Cell> cells() {
        return stoodOn.keySet();
    }

    public Optional<Route> routeTo(TileGrid.Cell cell) {
        return Optional.ofNullable(stoodOn.get(cell)).map(Moment::route);
    }

    public boolean reachedGoal() {
        return gap < 0;
    }

    /** The way to the goal or, failing that, to the place that was nearest to it. There is none if there is no goal. */
    public Optional<Route> towardGoal() {
        return Optional.ofNullable(nearest).map(Moment::route);
    }

    /** By how many px the nearest miss missed. */
    public double gap() {
        return gap;
    }

    public int platformsReached() {
        return platformsReached;
    }

    /** The unbroken stretches of tile tops that have room on them for the jumper. */
    public int platforms() {
        return platforms;
    }
}
