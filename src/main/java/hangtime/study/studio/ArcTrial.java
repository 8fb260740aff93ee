package hangtime.study.studio;

import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Point;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.game.JumpArc;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Finds an arc of some code by trying it, at the end of a run-up over open ground. */
final class ArcTrial {
    private static final int RUN_UP = StepClock.steps(5);
    private static final int STEPS = RUN_UP + StepClock.steps(20);
    private static final Edge RUN = new Edge(0, Control.RIGHT, true);

    /** A held jump. Its level is one empty tile, with walls further away than any slider could take the body. */
    static final ArcTrial JUMP = new ArcTrial(
            emptyLevel(new TileGrid(1, 1, 1e7, 1e7, 1, new BitSet())),
            new Script(List.of(RUN, new Edge(RUN_UP, Control.JUMP, true))),
            (step, state) -> step == RUN_UP);

    static final ArcTrial SPRING =
            new ArcTrial(springLevel(), new Script(List.of(RUN)), (step, state) -> isSprung(state));

    private final TileLevel level;
    private final Script input;
    private final BiPredicate<Integer, JumperState> isTakeOff;

    private ArcTrial(TileLevel level, Script input, BiPredicate<Integer, JumperState> isTakeOff) {
        this.level = level;
        this.input = input;
        this.isTakeOff = isTakeOff;
    }

    void run(GameRunner runner, String code, Settings design, Consumer<GameRunner.Outcome> done) {
        runner.replay(code, design.with(JumperSpec.LEVEL, level), input, STEPS, done);
    }

    /** There is none for code that does not leave the ground, or that is stopped before it lands. */
    Optional<JumpArc> arcOf(GameRunner.Outcome outcome) {
        List<JumperState> states = outcome.states();
        int first = IntStream.range(0, states.size())
                .filter(step -> isTakeOff.test(step, states.get(step)))
                .findFirst()
                .orElse(states.size());
        List<Point> path = new ArrayList<>();
        boolean risen = false;
        for (JumperState state : states.subList(first, states.size())) {
            JumperState from = states.get(first);
            path.add(new Point(state.x() - from.x(), state.height() - from.height()));
            if (risen && (state.height() <= from.height() || isSprung(state))) {
                return Optional.of(JumpArc.along(path));
            }
            risen = state.height() > from.height();
        }
        return risen && outcome.troubles().isEmpty() ? Optional.of(JumpArc.along(path)) : Optional.empty();
    }

    private static boolean isSprung(JumperState state) {
        return state.events().contains(JumpEvent.SPRUNG);
    }

    /** Its tiles are so wide that the one beside the start is a whole run-up away. That one is the spring. */
    private static TileLevel springLevel() {
        TileGrid air = new TileGrid(8, 2048, 2600, LevelText.TILE, 1, new BitSet());
        BitSet spring = new BitSet();
        spring.set((air.rows() - 1) * air.columns() + 1);
        return emptyLevel(air).withPieces(Map.of(Piece.SPRING, spring));
    }

    private static TileLevel emptyLevel(TileGrid air) {
        return new TileLevel(air, air, new TileGrid.Cell(0, air.rows() - 1), Optional.empty());
    }
}
