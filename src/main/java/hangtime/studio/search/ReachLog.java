package hangtime.studio.search;

import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The first moment at which a search came to each tile top and each coin, and its nearest to the goal. */
final class ReachLog {
    private final TileGrid grid;
    private final TileGrid coins;
    private final Platforms platforms;
    private final @Nullable Box goal;
    private final Map<TileGrid.Cell, Reach.Moment> stoodOn = new HashMap<>();
    private final Map<TileGrid.Cell, Reach.Moment> collected = new HashMap<>();
    private Reach.@Nullable Moment nearest;
    private @Nullable Box nearestBody;
    private double gap = Double.POSITIVE_INFINITY;

    ReachLog(TileLevel level, BodySize size) {
        grid = level.solids();
        coins = level.gridOf(Piece.COIN);
        platforms = new Platforms(level, size);
        goal = level.goal().orElse(null);
    }

    int size() {
        return stoodOn.size() + collected.size();
    }

    boolean reachedGoal() {
        return gap < 0;
    }

    Reach report(Reach.Status status) {
        return new Reach(
                status,
                new HashMap<>(stoodOn),
                new HashMap<>(collected),
                status == Reach.Status.FINISHED ? missedCoins() : Set.of(),
                coins.filled().cardinality(),
                nearest,
                nearestBody,
                gap,
                platforms.reached(),
                platforms.total());
    }

    private Set<TileGrid.Cell> missedCoins() {
        return coins.filledCells().filter(coin -> !collected.containsKey(coin)).collect(Collectors.toSet());
    }

    void note(JumperState before, JumperState state, PressHistory presses, long step) {
        // A game's level ends at the goal, so a coin that lies beyond it is never collected.
        if (state.events().contains(JumpEvent.COIN) && !before.tally().finished()) {
            state.tally().coins().forEach(coin -> collected.putIfAbsent(coin, new Reach.Moment(presses, step)));
        }
        if (goal != null && !reachedGoal()) {
            double distance = state.tally().finished() ? -1 : distance(state.box(), goal);
            if (distance < gap - 0.01) {
                gap = distance;
                nearestBody = state.box();
                nearest = new Reach.Moment(presses, step);
            }
        }
        if (state.onGround() && !state.restarted()) {
            noteTopsUnder(state.box(), presses, step);
        }
    }

    private void noteTopsUnder(Box body, PressHistory presses, long step) {
        int row = grid.rows() + (int) Math.round(body.bottom() / grid.cellHeight());
        for (int column = (int) ((body.left() + 1e-6) / grid.cellWidth());
                column * grid.cellWidth() < body.right() - 1e-6;
                column++) {
            TileGrid.Cell under = new TileGrid.Cell(column, row);
            if (!stoodOn.containsKey(under) && (row == grid.rows() || platforms.isTop(column, row))) {
                stoodOn.put(under, new Reach.Moment(presses, step));
                platforms.reach(under);
            }
        }
    }

    private static double distance(Box body, Box goal) {
        double across = Math.max(0, Math.max(goal.left() - body.right(), body.left() - goal.right()));
        double up = Math.max(0, Math.max(goal.top() - body.bottom(), body.top() - goal.bottom()));
        return Math.sqrt(across * across + up * up);
    }
}
