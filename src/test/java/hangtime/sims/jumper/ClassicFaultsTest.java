package hangtime.sims.jumper;

import static hangtime.sims.jumper.JumperTest.jumps;
import static hangtime.sims.jumper.JumperTest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Sample;
import hangtime.engine.StepClock;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that real engines and controllers have had. */
class ClassicFaultsTest {
    @Test
    void aLongHitchIsWorthThirtySteps() {
        assertThat(new StepClock(120).advance(5_000_000_000L)).isEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(longs = {1_000_000, 8_333_334, 33_333_334})
    void aTapInsideOneFrameJumpsOnceHoweverManyStepsTheFrameHolds(long frameNanos) {
        Experiment<JumperState> game =
                new Experiment<>(JumperSpec.SPEC, Trial.settings(JumperSpec.SPEC, "air-jumps=5"), Lane.SINGLE);
        game.press(Control.JUMP, true);
        game.press(Control.JUMP, false);
        for (int frame = 0; frame < 1000; frame++) {
            game.advance(frameNanos);
        }
        assertThat(jumps(game.runners().get(0).run().trace().stream()
                        .map(Sample::state)
                        .toList()))
                .isEqualTo(1);
    }

    @Test
    void autoRepeatDoesNotJumpAgain() {
        assertThat(jumps(play("", "0:+jump 0.8:+jump").states())).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"earth, ''", "earth, 0:+right 3:-right 3:+left", "forgiving, ''", "celeste level=ledge, 0:+left"})
    void aBodyThatNeverJumpsIsGroundedInEveryStep(String setup, String input) {
        assertThat(play(setup, input).states()).allMatch(JumperState::onGround);
    }

    @Test
    void coyoteTimeGivesNoSecondJump() {
        assertThat(jumps(play("forgiving", "0:+jump 0.02:-jump 0.05:+jump").states()))
                .isEqualTo(1);
    }

    @Test
    void theCoyoteWindowClosesOnTheRightStep() {
        assertThat(play("forgiving level=ledge", "0:+right 0.54:+jump").peak()).isCloseTo(322.79, within(0.05));
        assertThat(jumps(play("forgiving level=ledge", "0:+right 0.55:+jump").states()))
                .isZero();
    }

    @Test
    void zeroCoyoteTimeStillAllowsAJump() {
        assertThat(play("coyote-time=0", "0:+jump").peak()).isCloseTo(137.08, within(0.05));
    }

    @Test
    void aBufferedTapGivesAShortJump() {
        Trial<JumperState> run = play("forgiving", "0:+jump 0.5:-jump 0.65:+jump 0.68:-jump");
        assertThat(run.from(run.landing()).peak()).isCloseTo(27.05, within(0.05));
    }

    @Test
    void aSecondTapDoesNotCutAgain() {
        assertThat(play("", "0:+jump 0.05:-jump 0.1:+jump 0.11:-jump").peak()).isCloseTo(53.01, within(0.05));
    }

    @Test
    void theBodyDoesNotStickToTheCeiling() {
        Trial<JumperState> jump = play("ceiling=120", "0:+jump");
        assertThat(jump.peak()).isEqualTo(72);
        assertThat(jump.landing()).isCloseTo(43, within(1));
    }

    @Test
    void walkingOffALedgeFallsFromRest() {
        JumperState falling = play("level=ledge", "0:+jump 2:+right").from(240).states().stream()
                .filter(state -> !state.onGround())
                .findFirst()
                .orElseThrow();
        assertThat(falling.vy()).isBetween(0.0, 2.6 * 1750 / 120 + 1e-6);
    }

    @Test
    void aSweepFindsAThinPlatformAtAHundredPixelsAStep() {
        Box platform = new Box(0, 70, 100, 74);
        Terrain terrain = Terrain.of(List.of(new Box(0, 90, 100, 200), platform));
        assertThat(terrain.sweepY(new Box(10, -4, 14, 0), 100)).isEqualTo(platform);
    }

    @ParameterizedTest
    @CsvSource({"left, 370", "right, 430"})
    void aSlowRunCoversTheSameGroundEachWay(String direction, double x) {
        assertThat(play("run-speed=30", "0:+" + direction).at(120).x()).isCloseTo(x, within(1e-6));
    }
}
