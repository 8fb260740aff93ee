package hangtime.study.studio;

import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Point;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.game.JumpArc;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the arc of some code by trying it: a run-up over open ground, and then a held jump. */
final class ArcTrial {
    private static final int RUN_UP = StepClock.steps(5);
    private static final int STEPS = RUN_UP + StepClock.steps(20);
    private static final Script INPUT =
            new Script(List.of(new Edge(0, Control.RIGHT, true), new Edge(RUN_UP, Control.JUMP, true)));

    /** One empty tile, with walls further away than any slider could take the body. */
    private static final TileGrid AIR = new TileGrid(1, 1, 1e7, 1e7, 1, new BitSet());

    private static final TileLevel OPEN_GROUND = new TileLevel(AIR, AIR, new TileGrid.Cell(0, 0), Optional.empty());

    private ArcTrial() {}

    static void run(GameRunner runner, String code, Settings design, Consumer<GameRunner.Outcome> done) {
        runner.replay(code, design.with(JumperSpec.LEVEL, OPEN_GROUND), INPUT, STEPS, done);
    }

    /** There is none for code that does not jump, or that is stopped before it lands. */
    static Optional<JumpArc> arcOf(GameRunner.Outcome outcome) {
        List<JumperState> states = outcome.states();
        List<Point> path = new ArrayList<>();
        boolean risen = false;
        for (JumperState state : states.subList(Math.min(RUN_UP, states.size()), states.size())) {
            JumperState from = states.get(RUN_UP);
            path.add(new Point(state.x() - from.x(), state.height() - from.height()));
            if (risen && state.height() <= from.height()) {
                return Optional.of(JumpArc.along(path));
            }
            risen = state.height() > from.height();
        }
        return risen && outcome.troubles().isEmpty() ? Optional.of(JumpArc.along(path)) : Optional.empty();
    }
}
