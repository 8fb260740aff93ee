package hangtime.sims.jumper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Control;
import hangtime.engine.Flight;
import hangtime.engine.Model;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds in any level of tiles. */
class TileLevelsTest {
    private static final Spec<JumperState> SPEC = JumperSpec.SPEC;

    /** Whether a rectangle reaches into a wall, worked out from the text alone. */
    private static boolean touchesWall(List<String> rows, double left, double right, double low, double high) {
        for (int column = (int) Math.floor((left + 1e-5) / 32); column * 32 < right - 1e-5; column++) {
            for (int up = (int) Math.floor((low + 1e-5) / 32); up * 32 < high - 1e-5; up++) {
                if (up < 0
                        || up >= rows.size()
                        || column < 0
                        || column >= rows.get(0).length()
                        || rows.get(rows.size() - 1 - up).charAt(column) == '#') {
                    return true;
                }
            }
        }
        return false;
    }

    @Property(seed = "1", tries = 400)
    void noMoveEndsInAWallOrPassesThroughOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> rows = AnyLevel.rows(random, AnyLevel.EVERY_TILE);
        List<JumperState> states = Trial.of(SPEC, AnyLevel.settings(rows, random), Any.input(SPEC, random), 3)
                .states();

        for (int i = 1; i < states.size(); i++) {
            JumperState to = states.get(i);
            JumperState from = to.restarted() ? to : states.get(i - 1);
            double half = to.size().width() / 2;
            double tall = to.size().height();
            assertThat(Double.isFinite(to.x() + to.y() + to.vx() + to.vy())).isTrue();
            assertThat(touchesWall(
                            rows,
                            Math.min(from.x(), to.x()) - half,
                            Math.max(from.x(), to.x()) + half,
                            from.height(),
                            from.height() + tall))
                    .isFalse();
            assertThat(touchesWall(
                            rows,
                            to.x() - half,
                            to.x() + half,
                            Math.min(from.height(), to.height()),
                            Math.max(from.height(), to.height()) + tall))
                    .isFalse();
        }
    }

    @Test
    void theRandomRunsMeetEveryWallRuleAndPiece() {
        Random random = new Random(1);
        Set<JumpEvent> met = EnumSet.noneOf(JumpEvent.class);
        for (int run = 0; run < 200; run++) {
            Trial.of(SPEC, AnyLevel.withEverything(random), Any.input(SPEC, random), 3)
                    .states()
                    .forEach(state -> met.addAll(state.events()));
        }
        assertThat(met)
                .containsAll(EnumSet.range(JumpEvent.WALL_SLIDE, JumpEvent.DIED))
                .contains(JumpEvent.WALL_JUMP);
    }

    @Property(seed = "2", tries = 400)
    void thereAreNeverMoreJumpsThanPresses(@ForAll long seed) {
        Random random = new Random(seed);
        int spare = 0;
        for (Sample<JumperState> sample : Trial.of(
                        SPEC,
                        AnyLevel.settings(AnyLevel.rows(random, AnyLevel.EVERY_TILE), random),
                        Any.input(SPEC, random),
                        4)
                .samples()) {
            spare += (sample.buttons().wasPressed(Control.JUMP) ? 1 : 0)
                    - (sample.state().jumped() ? 1 : 0);
            assertThat(spare).isNotNegative();
        }
    }

    @Property(seed = "3", tries = 300)
    void aFlippedRunMirrorsTheUprightOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> rows = AnyLevel.rows(random, "......##o");
        List<String> upsideDown =
                new ArrayList<>(rows.stream().map(row -> row.replace('S', '.')).toList());
        Collections.reverse(upsideDown);
        upsideDown.set(2, ".S" + upsideDown.get(2).substring(2));
        Settings settings = AnyLevel.settings(rows, random);
        Model<JumperState> upright = SPEC.model(settings);
        Model<JumperState> mirror =
                SPEC.model(settings.with(JumperSpec.LEVEL, LevelText.read(String.join("|", upsideDown))));
        double top = rows.size() * 32;
        JumperState start = upright.start();
        JumperState flipped = new JumperState(
                start.x(),
                start.size().height() - top,
                0,
                0,
                true,
                -1,
                1,
                start.jump(),
                start.timers(),
                start.size(),
                start.tally(),
                List.of());

        for (Sample<JumperState> sample :
                Trial.of(SPEC, settings, Any.input(SPEC, random), 3).from(1).samples()) {
            flipped = mirror.step(flipped, sample.buttons());
            JumperState state = sample.state();
            assertThat(flipped.x()).isCloseTo(state.x(), within(1e-6));
            assertThat(top - start.size().height() - flipped.height()).isCloseTo(state.height(), within(1e-6));
            assertThat(-flipped.vy()).isCloseTo(state.vy(), within(1e-6));
            assertThat(flipped.onGround()).isEqualTo(state.onGround());
            assertThat(flipped.events()).isEqualTo(state.events());
        }
    }

    @Test
    void aPlatformIsJumpedThroughAndLandedOn() {
        Trial<JumperState> run = Trial.of(SPEC, "level=" + "...|".repeat(6) + "===|...|.S.", "0:+jump", 2);

        assertThat(run.peak()).isCloseTo(137.08, within(0.05));
        assertThat(run.last().height()).isEqualTo(96);
    }

    @Test
    void eachHitIsReportedByWhatItWas() {
        Trial<JumperState> run = Trial.of(SPEC, "level=....|....|S..#", "0:+jump 1:+right", 2);

        assertThat(run.states().stream()
                        .flatMap(state -> state.events().stream())
                        .distinct())
                .containsExactly(JumpEvent.JUMP, JumpEvent.HIT_CEILING, JumpEvent.LANDED, JumpEvent.HIT_WALL);
        assertThat(run.last().x()).isEqualTo(96 - 16);
    }

    @Test
    void aSweepLooksAtTheSameFewCellsInALevelOfAnySize() {
        Box ahead = BodySize.USUAL.at(100, -100).aheadY(7.5);
        for (int side : new int[] {25, 1000}) {
            assertThat(new TileGrid(side, side, 32, 32, 32, new BitSet()).cellsIn(ahead))
                    .hasSize(4);
        }
    }

    @Test
    void theFlagIsReachedWhenTheBodyFirstTouchesItsTile() {
        Flight<JumperState> run = Flight.forecast(
                SPEC,
                "",
                Trial.settings(SPEC, "level=..........|S........G"),
                Script.parse("0:+right", SPEC.controls()));

        assertThat(SPEC.measure("goal-time").read(run)).isCloseTo(8 * 32 / 260.0, within(StepClock.DT));
        assertThat(SPEC.measure("distance").read(run)).isEqualTo(9 * 32);
    }

    @ParameterizedTest
    @CsvSource({"earth, 1, 1", "forgiving, 2, 0"})
    void aPressJustBeforeLandingIsAMissUnlessItIsBuffered(String preset, int jumps, int misses) {
        assertThat(PressCounts.of(Trial.of(SPEC, preset, "0:+jump 0.5:-jump 0.65:+jump", 3)
                        .samples()))
                .isEqualTo(new PressCounts(jumps, misses));
    }
}
