package hangtime.sims.jumper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Settings;
import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.BadInputException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JumperTest {
    static Trial<JumperState> play(String setup, String input) {
        return Trial.of(JumperSpec.SPEC, setup, input, 10);
    }

    static long jumps(List<JumperState> states) {
        return states.stream()
                .flatMap(state -> state.events().stream())
                .filter(JumpEvent::isJump)
                .count();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            earth,   9,    137.08, 86
            earth,   0,    27.05,  38
            earth,   0.05, 53.01,  48
            earth,   0.1,  75.49,  56
            earth,   0.2,  109.98, 69
            moon,    9,    257.59, 193
            moon,    0,    51.57,  87
            moon,    0.05, 73.89,  97
            moon,    0.1,  94.94,  107
            moon,    0.2,  133.19, 123
            bob,     9,    216.39, 115
            bob,     0,    119.58, 84
            bob,     0.05, 148.06, 93
            bob,     0.1,  182.22, 104
            bob,     0.2,  216.39, 115
            ninja,   9,    72.79,  93
            ninja,   0,    22.14,  49
            ninja,   0.05, 33.15,  60
            ninja,   0.1,  46.36,  71
            ninja,   0.2,  72.79,  93
            celeste, 9,    100.62, 76
            celeste, 0,    22.75,  28
            celeste, 0.05, 39.00,  37
            celeste, 0.1,  58.50,  47
            celeste, 0.2,  97.50,  66
            """)
    void everyPresetMatchesTheReference(String preset, String release, double peak, int landing) {
        Trial<JumperState> jump = play(preset, "0:+jump " + release + ":-jump");
        assertThat(jump.peak()).isCloseTo(peak, within(0.05));
        assertThat(jump.landing()).isCloseTo(landing, within(1));
    }

    @ParameterizedTest
    @CsvSource({
        "jump-height=200 apex-time=0.5, 200, 0.5, 1600, 800",
        "gravity=3500, 70, 0.2, 3500, 700",
        "jump-speed=350, 35, 0.2, 1750, 350",
        "moon bob, 122.5, 0.35, 2000, 700"
    })
    void bothSidesOfTheDesignStayInAgreement(String setup, double height, double time, double gravity, double speed) {
        Settings settings = Trial.settings(JumperSpec.SPEC, setup);
        assertThat(Stream.of(JumperSpec.JUMP_HEIGHT, JumperSpec.APEX_TIME, JumperSpec.GRAVITY, JumperSpec.JUMP_SPEED)
                        .mapToDouble(settings::get)
                        .toArray())
                .containsExactly(new double[] {height, time, gravity, speed}, within(1e-9));
    }

    @Test
    void airJumpsAreScaledCountedAndRestoredByLanding() {
        Trial<JumperState> run = play(
                "air-jumps=1", "0:+jump 0.4:-jump 0.4:+jump 0.8:-jump 0.8:+jump 3:-jump 3:+jump 3.2:-jump 3.2:+jump");
        assertThat(run.at(49).vy()).isCloseTo(-700 * 0.8 + 1750.0 / 120, within(1e-6));
        assertThat(run.at(97).events()).containsExactly(JumpEvent.REFUSED_IN_AIR);
        assertThat(jumps(run.states())).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"11, 1", "12, 2"})
    void rechargeRefusesAJumpForItsOwnNumberOfSteps(int stepsAfterLanding, int jumps) {
        double again = (play("ninja", "0:+jump").landing() + stepsAfterLanding) / 120.0;
        assertThat(jumps(play("ninja", "0:+jump 0.5:-jump " + again + ":+jump").states()))
                .isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"16, 2", "17, 1"})
    void aPressStaysLiveForTheBufferAndNoLonger(int stepsEarly, int jumps) {
        double early = (play("forgiving", "0:+jump").landing() - stepsEarly) / 120.0;
        assertThat(jumps(play("forgiving", "0:+jump 0.45:-jump " + early + ":+jump")
                        .states()))
                .isEqualTo(jumps);
    }

    @Test
    void aFlippedJumpMirrorsAnUprightOne() {
        Trial<JumperState> upright = play("", "0:+jump");
        Trial<JumperState> flipped = play("", "0:+flip 2:+jump").from(240);
        for (int step = 0; step < 100; step++) {
            assertThat(540 - 48 - flipped.at(step).height())
                    .isCloseTo(upright.at(step).height(), within(1e-6));
        }
    }

    @Test
    void aFlipGrantsNoCoyoteTime() {
        assertThat(jumps(play("forgiving", "0:+flip 0.02:+jump").states())).isZero();
    }

    @ParameterizedTest
    @CsvSource({"left, 16", "right, 784"})
    void aWallStopsTheBodyFlushAgainstIt(String direction, double x) {
        JumperState stopped = play("bob", "0:+" + direction).last();
        assertThat(stopped.x()).isEqualTo(x);
        assertThat(stopped.vx()).isZero();
    }

    @Test
    void runDragIsARatePerSecond() {
        assertThat(play("bob", "0:+right 0.5:-right").at(120).vx())
                .isCloseTo(400 * Math.exp(-6.32 * 0.5), within(1e-6));
    }

    @Test
    void aCeilingTooLowForTheStartIsRefused() {
        assertThatThrownBy(() -> play("ninja level=ledge", ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("248 px");
    }
}
