package hangtime.sims.jumper;

import static hangtime.sims.jumper.JumperTest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wall slides, wall jumps and the corner nudge. */
class WallRulesTest {
    /** The start is in mid-air, 640 px up and flush against the left wall. */
    static final String BY_A_WALL = " level=" + ".|".repeat(8) + "S...........|" + ".|".repeat(19) + ".";

    /** A head that starts at x = 112 is under a block from 96 to 128, whose underside is 96 px up. */
    static final String UNDER_A_BLOCK = " level=" + ".|".repeat(5) + "...#...|.|.|...S...";

    private static final double DT = 1.0 / 120;

    @ParameterizedTest
    @CsvSource({"120, 0:+left, 120", "120, '', 900", "120, 0:+right, 900", "0, 0:+left, 900", "1000, 0:+left, 1000"})
    void holdingTowardsAWallReplacesTheTopFallSpeed(int slide, String input, double speed) {
        Trial<JumperState> fall = play("wall-slide=" + slide + BY_A_WALL, input);

        assertThat(fall.at(60).vy()).isEqualTo(speed);
        assertThat(fall.at(60).height() - fall.at(72).height()).isCloseTo(speed * 0.1, within(1e-9));
    }

    @Test
    void aSlideDoesNotSlowARise() {
        assertThat(play("wall-slide=50 level=" + ".|".repeat(8) + "S", "0:+left 0:+jump")
                        .peak())
                .isCloseTo(137.08, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"30.2, true", "29.8, false"})
    void aWallCountsWithinOnePixel(double width, boolean jumps) {
        assertThat(play("wall-jump-speed=300 body-width=" + width + BY_A_WALL, "0:+jump")
                        .at(1)
                        .jumped())
                .isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"0.15, 18", "0.05, 6"})
    void aWallJumpCannotBeSteeredUntilItsLockEnds(double lock, int steps) {
        Trial<JumperState> run = play("wall-jump-speed=300 wall-jump-lock=" + lock + BY_A_WALL, "0:+left 0:+jump");

        assertThat(run.at(steps).x() - 16).isCloseTo(300 * lock, within(1e-9));
        assertThat(run.at(steps + 1).vx()).isEqualTo(-260);
    }

    @ParameterizedTest
    @CsvSource({"9, 137.08", "0, 27.05", "0.1, 75.49"})
    void aWallJumpRisesAndIsCutLikeAnyJump(String release, double rise) {
        assertThat(play("wall-jump-speed=300" + BY_A_WALL, "0:+jump " + release + ":-jump")
                                .peak()
                        - 640)
                .isCloseTo(rise, within(0.05));
    }

    @Test
    void aWallJumpComesBeforeAnAirJump() {
        JumperState off =
                play("wall-jump-speed=300 air-jumps=1" + BY_A_WALL, "0:+jump").at(1);

        assertThat(off.events()).containsExactly(JumpEvent.WALL_JUMP);
        assertThat(off.jump().airJumpsLeft()).isEqualTo(1);
        assertThat(off.vy()).isCloseTo(-700 + 1750 * DT, within(1e-9));
    }

    @Test
    void aFootingComesBeforeAWallJump() {
        JumperState off = play("wall-jump-speed=300 level=.|.|.|S.", "0:+jump").at(1);

        assertThat(off.events()).containsExactly(JumpEvent.JUMP);
        assertThat(off.vx()).isZero();
    }

    /** The wall is 12 px away, which takes 6 steps at 260 px/s. */
    @ParameterizedTest
    @CsvSource({"6, true", "5, false"})
    void aBufferedPressJumpsOffTheWallThatItComesTo(int bufferSteps, boolean jumps) {
        Trial<JumperState> run =
                play("wall-jump-speed=300 body-width=8 buffer-time=" + bufferSteps * DT + BY_A_WALL, "0:+left 0:+jump");

        assertThat(run.at(7).events().contains(JumpEvent.WALL_JUMP)).isEqualTo(jumps);
        assertThat(JumperTest.jumps(run.states())).isEqualTo(jumps ? 1 : 0);
    }

    /** Each step of the walk is 2 px, so 11 steps leave 10 px of the head under the block. */
    @ParameterizedTest
    @CsvSource({
        "right, 10, 144, 137.08",
        "left, 10, 80, 137.08",
        "right, 1000, 144, 137.08",
        "left, 1000, 80, 137.08",
        "right, 9.9, 134, 48",
        "right, 0, 134, 48"
    })
    void theNudgeIsTheSmallestShiftThatClearsAndKeepsTheRise(String way, double most, double x, double peak) {
        Trial<JumperState> run = play(
                "run-speed=240 corner-nudge=" + most + UNDER_A_BLOCK, "0:+%s 0.09:-%s 0.2:+jump".formatted(way, way));

        assertThat(run.last().x()).isCloseTo(x, within(1e-9));
        assertThat(run.peak()).isCloseTo(peak, within(0.05));
    }

    /** At 24 px/s it creeps 6 px to the left before it jumps, so the nearer way round is on the left. */
    @ParameterizedTest
    @CsvSource({"30, 48", "40, 137.08"})
    void theNudgeNeverGoesAgainstTheHeldDirection(double most, double peak) {
        Trial<JumperState> run =
                play("run-speed=24 corner-nudge=" + most + UNDER_A_BLOCK, "0:+left 0.25:-left 0.25:+right 0.25:+jump");

        assertThat(run.peak()).isCloseTo(peak, within(0.05));
        assertThat(run.from(30).states()).allMatch(state -> state.x() > 106 - 1e-9);
    }

    @Test
    void theNudgeDoesNotPassThroughAWall() {
        assertThat(play("corner-nudge=1000 level=.|.|.|.|..#..|.#.#.|.#.#.|.#S#.", "0:+jump")
                        .peak())
                .isEqualTo(48);
    }

    @ParameterizedTest
    @CsvSource({"31, 0", "33, 64"})
    void aOneTileHoleSwallowsOnlyABodyNarrowerThanTheTile(double width, double height) {
        assertThat(play("body-width=" + width + " level=.|.|.S.|#.#|#.#", "")
                        .last()
                        .height())
                .isEqualTo(height);
    }

    @ParameterizedTest
    @CsvSource({"8, 12", "60, 90"})
    void theWallsAndTheCeilingStopABodyOfAnySizeFlush(double width, double height) {
        Trial<JumperState> run = play("ceiling=120 body-width=" + width + " body-height=" + height, "0:+jump 0:+right");

        assertThat(run.peak()).isEqualTo(120 - height);
        assertThat(run.last().x()).isEqualTo(800 - width / 2);
    }
}
