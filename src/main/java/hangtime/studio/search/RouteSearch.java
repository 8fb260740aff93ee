package hangtime.studio.search;

import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a level in every way that it can think of, quickest first.
 *
 * <p>From each fork it tries each other choice of buttons, and follows that until it comes to somewhere that it has
 * been, forking as it goes. A jump with its buttons held is always followed to the ground, and the last step before an
 * edge always forks, so the longest and the highest jumps are never lost to a similar one.
 */
public final class RouteSearch {
    private static final int FORK_EVERY = 6;
    private static final int LONGEST_TRY = StepClock.steps(30);
    private static final int MOST_BUCKETS = 3_000_000;
    private static final int FORKS_BETWEEN_REPORTS = 2000;

    /** A change of buttons costs as much as this many steps, so that a calm route is found before a twitchy one. */
    private static final int CHANGE_COST = 30;

    /**
     * A moment at which the buttons might change.
     *
     * @param atTheBrink whether it is a last chance to jump, or in the jump that came of one
     */
    private record Fork(JumperState state, Buttons buttons, long step, PressHistory presses, boolean atTheBrink) {
        long cost() {
            return step + (long) CHANGE_COST * presses.count();
        }
    }

    private final TileLevel level;
    private final boolean floorIsAPit;
    private final Model<JumperState> jumper;
    private final VisitedStates memory;
    private final Platforms platforms;
    private final @Nullable Box goal;
    private final Queue<Fork> forks = new PriorityQueue<>(Comparator.comparingLong(Fork::cost));
    private final Map<TileGrid.Cell, Reach.Moment> stoodOn = new HashMap<>();
    private Reach.@Nullable Moment nearest;
    private double gap = Double.POSITIVE_INFINITY;

    /** The settings' level has to be made of tiles. */
    public RouteSearch(Settings settings) {
        level = (TileLevel) settings.get(JumperSpec.LEVEL);
        floorIsAPit = floorIsAPit(level);
        jumper = JumperSpec.SPEC.model(settings);
        memory = new VisitedStates(JumperSpec.tuning(settings));
        platforms = new Platforms(level);
        goal = level.goal().orElse(null);
    }

    /** A level with ground of its own has pits where that is missing. One with none is played on the floor. */
    public static boolean floorIsAPit(TileLevel level) {
        TileGrid.Cell start = level.startCell();
        return IntStream.range(start.row() + 1, level.solids().rows())
                .anyMatch(row -> level.solids().isFilled(start.column(), row)
                        || level.platforms().isFilled(start.column(), row));
    }

    /** Searches until there is nothing left to try or {@code cancelled} says so, reporting as it goes. */
    public Reach run(BooleanSupplier cancelled, Consumer<Reach> progress) {
        Fork start = new Fork(jumper.start(), Buttons.NONE, 0, PressHistory.NONE, false);
        forks.add(start);
        follow(start, List.of(), false);
        for (int sinceReport = 1; !forks.isEmpty(); sinceReport++) {
            if (cancelled.getAsBoolean() || memory.size() > MOST_BUCKETS) {
                return found(cancelled.getAsBoolean() ? Reach.Status.CANCELLED : Reach.Status.GAVE_UP);
            }
            tryEachChoice(forks.remove());
            // A report copies what has been found, so they come less often as that grows.
            if (sinceReport > FORKS_BETWEEN_REPORTS + 4 * stoodOn.size()) {
                sinceReport = 0;
                progress.accept(found(Reach.Status.SEARCHING));
            }
        }
        return found(Reach.Status.FINISHED);
    }

    private Reach found(Reach.Status status) {
        return new Reach(status, new HashMap<>(stoodOn), nearest, gap, platforms.reached(), platforms.total());
    }

    private void tryEachChoice(Fork fork) {
        JumperState state = fork.state();
        boolean canJump = new Body(state).hasFooting()
                || (!state.onGround() && state.jump().airJumpsLeft() > 0);
        boolean holding = fork.buttons().isDown(Control.JUMP);
        for (int direction : new int[] {1, -1, 0}) {
            List<Edge> steer = steering(fork, direction);
            if (!steer.isEmpty()) {
                follow(fork, steer, false);
            }
            List<Edge> letGo = holding ? plus(steer, new Edge(fork.step(), Control.JUMP, false)) : steer;
            if (holding && state.jump().held() && state.vy() < 0) {
                follow(fork, letGo, false);
            }
            if (canJump) {
                List<Edge> press = plus(letGo, new Edge(fork.step(), Control.JUMP, true));
                follow(fork, press, state.onGround() || fork.atTheBrink());
                follow(fork, plus(press, new Edge(fork.step(), Control.JUMP, false)), false);
            }
        }
    }

    /** Keeps to one choice of buttons. A jump that is {@code committed} goes on even where others have been. */
    private void follow(Fork from, List<Edge> edges, boolean committed) {
        PressHistory presses = from.presses().then(edges);
        Buttons buttons = from.buttons().after(edges);
        JumperState state = from.state();
        boolean whole = committed;
        long bucket = passing(state);
        for (long step = from.step(); step < from.step() + LONGEST_TRY; step++) {
            JumperState next = jumper.step(state, buttons);
            buttons = buttons.after(List.of());
            if ((next.x() == state.x() && next.y() == state.y() && next.equals(state))
                    || (floorIsAPit && next.onGround() && next.height() == 0)) {
                return;
            }
            note(next, presses, step + 1);
            whole &= !next.onGround();
            if (hasFooting(state) && !hasFooting(next) && !next.jumped() && step > from.step()) {
                fork(VisitedStates.Grain.BRINK, new Fork(state, buttons, step, presses, true));
            }
            Fork here = new Fork(next, buttons, step + 1, presses, whole && from.atTheBrink());
            if (whole && next.jump().airJumpsLeft() > 0) {
                forkForAnAirJump(here, state, from);
            }
            boolean landed = next.onGround() && !state.onGround();
            if (landed
                    || (step + 1 - from.step()) % FORK_EVERY == 0
                    || next.events().contains(JumpEvent.HIT_WALL)
                            != state.events().contains(JumpEvent.HIT_WALL)) {
                boolean fresh = fork(next.onGround() ? VisitedStates.Grain.STAND : VisitedStates.Grain.FLY, here);
                long now = passing(next);
                boolean beenHere = next.onGround() ? !memory.add(now) : !fresh;
                // A body that has just run off an edge has its last chance to jump still to come.
                if (beenHere && now != bucket && !whole && (next.onGround() || !hasFooting(next))) {
                    return;
                }
                bucket = now;
            }
            state = next;
        }
    }

    /** An air jump goes highest from the top of a jump, and furthest from late in one that began at the brink. */
    private void forkForAnAirJump(Fork here, JumperState before, Fork from) {
        if (before.vy() < 0 && here.state().vy() >= 0) {
            fork(VisitedStates.Grain.TOP, new Fork(here.state(), here.buttons(), here.step(), here.presses(), true));
        } else if (from.atTheBrink() && hasFooting(from.state()) && here.state().vy() > 0 && here.step() % 3 == 0) {
            fork(VisitedStates.Grain.BRINK, here);
        }
    }

    private static boolean hasFooting(JumperState state) {
        return state.onGround() || state.timers().coyote() > 0;
    }

    /** Running each way is remembered apart, or a body that turned round would stop at its own tracks. */
    private long passing(JumperState state) {
        return state.onGround()
                ? memory.bucket(VisitedStates.Grain.RUN, state) + state.facing()
                : memory.bucket(VisitedStates.Grain.FLY, state);
    }

    private boolean fork(VisitedStates.Grain grain, Fork fork) {
        return memory.add(memory.bucket(grain, fork.state())) && forks.add(fork);
    }

    private void note(JumperState state, PressHistory presses, long step) {
        Box body = state.box();
        if (goal != null && gap >= 0) {
            double across = Math.max(0, Math.max(goal.left() - body.right(), body.left() - goal.right()));
            double up = Math.max(0, Math.max(goal.top() - body.bottom(), body.top() - goal.bottom()));
            double distance = body.overlaps(goal) ? -1 : Math.sqrt(across * across + up * up);
            if (distance < gap - 0.01 || distance < 0) {
                gap = distance;
                nearest = new Reach.Moment(presses, step);
            }
        }
        for (TileGrid.Cell under : state.onGround() ? cellsUnder(body) : List.<TileGrid.Cell>of()) {
            if (!stoodOn.containsKey(under)) {
                stoodOn.put(under, new Reach.Moment(presses, step));
                if (under.row() < level.solids().rows()) {
                    platforms.reach(under, stoodOn::containsKey);
                }
            }
        }
    }

    private List<TileGrid.Cell> cellsUnder(Box body) {
        TileGrid grid = level.solids();
        int row = grid.rows() + (int) Math.round(body.bottom() / grid.cellHeight());
        List<TileGrid.Cell> cells = new ArrayList<>();
        for (int column = (int) ((body.left() + 1e-6) / grid.cellWidth());
                column * grid.cellWidth() < body.right() - 1e-6;
                column++) {
            if (row == grid.rows() || platforms.isTop(column, row)) {
                cells.add(new TileGrid.Cell(column, row));
            }
        }
        return cells;
    }

    /** The edges that leave just this direction held. */
    private static List<Edge> steering(Fork fork, int direction) {
        List<Edge> edges = new ArrayList<>();
        for (Control arrow : List.of(Control.LEFT, Control.RIGHT)) {
            boolean wanted = direction == (arrow == Control.LEFT ? -1 : 1);
            if (fork.buttons().isDown(arrow) != wanted) {
                edges.add(new Edge(fork.step(), arrow, wanted));
            }
        }
        return edges;
    }

    private static List<Edge> plus(List<Edge> edges, Edge edge) {
        List<Edge> more = new ArrayList<>(edges);
        more.add(edge);
        return more;
    }
}
