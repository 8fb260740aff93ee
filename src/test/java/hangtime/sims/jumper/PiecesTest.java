package hangtime.sims.jumper;

import static hangtime.sims.jumper.JumperTest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spikes, coins, springs and checkpoints. */
class PiecesTest {
    /** Goes before a level's bottom rows, to give them 640 px of sky. */
    static final String SKY = " level=" + ".|".repeat(20);

    static int stepOf(JumpEvent event, Trial<JumperState> run) {
        return IntStream.range(0, run.samples().size())
                .filter(step -> run.at(step).events().contains(event))
                .findFirst()
                .orElseThrow();
    }

    /** The step loses v × dt / 2 of the exact v² / 2g. */
    @ParameterizedTest
    @CsvSource({"1000, 0:+right", "1400, 0:+right", "1000, 0:+right 0.2:+jump 0.22:-jump"})
    void aSpringThrowsTheBodyToItsPeakAndCannotBeCut(double speed, String input) {
        Trial<JumperState> run = play("coyote-time=0.2 spring-speed=" + speed + SKY + "S.*......", input);

        assertThat(run.at(stepOf(JumpEvent.SPRUNG, run)).vy()).isEqualTo(-speed);
        assertThat(run.peak()).isCloseTo(speed * speed / (2 * 1750) - speed / 240, within(0.05));
        assertThat(JumperTest.jumps(run.states())).isZero();
    }

    @Test
    void aSpringEndsAHeldJumpAndRestoresAirJumps() {
        Trial<JumperState> run = play("air-jumps=1" + SKY + "*|.|.|S|.", "0:+jump 0.2:-jump");
        int sprung = stepOf(JumpEvent.SPRUNG, run);

        assertThat(run.at(sprung - 1).jump().airJumpsLeft()).isZero();
        assertThat(run.at(sprung).jump().airJumpsLeft()).isEqualTo(1);
        assertThat(run.states()).noneMatch(state -> state.events().contains(JumpEvent.CUT));
    }

    @Test
    void aSpringPushesAgainstFlippedGravity() {
        Trial<JumperState> run = play(SKY + "*|.|.|S", "0:+flip");

        assertThat(run.at(stepOf(JumpEvent.SPRUNG, run)).vy()).isEqualTo(1000);
    }

    @Test
    void aCoinIsCollectedOnceAndStaysCollectedAfterADeath() {
        Trial<JumperState> run = play(SKY + "S.o.o.^", "0:+right");

        assertThat(run.last().tally().deaths()).isGreaterThan(1);
        assertThat(run.last().tally().coins()).hasSize(2);
        assertThat(run.states())
                .filteredOn(state -> state.events().contains(JumpEvent.COIN))
                .hasSize(2);
    }

    /** The body's front is 96 px from the spikes, and covers 260 / 120 px in a step. */
    @Test
    void spikesSendTheBodyBackToTheStartAtRest() {
        Trial<JumperState> run = play(SKY + "S...^", "0:+right");
        int died = stepOf(JumpEvent.DIED, run);

        assertThat(died).isEqualTo((int) Math.ceil(96 / (260.0 / 120)));
        assertThat(run.at(died))
                .usingRecursiveComparison()
                .ignoringFields("tally", "events")
                .isEqualTo(run.at(0));
        assertThat(run.last().tally().deaths()).isEqualTo(1200 / died);
    }

    /** These spikes hang in the third row, so they fill the heights from 64 to 80. */
    @ParameterizedTest
    @CsvSource({"64, false", "64.1, true"})
    void spikesBeginAtTheFloorOfTheirCell(double height, boolean dies) {
        assertThat(play("body-height=" + height + SKY + "..^.|.|S", "0:+right")
                                .last()
                                .tally()
                                .deaths()
                        > 0)
                .isEqualTo(dies);
    }

    @Test
    void spikesFillTheLowerHalfOfTheirCell() {
        Trial<JumperState> run = play("max-fall=12" + SKY + "S|^", "");

        assertThat(run.at(stepOf(JumpEvent.DIED, run) - 1).height()).isCloseTo(16, within(0.11));
    }

    @Test
    void theLastCheckpointTouchedIsThePlaceToStartAgain() {
        Trial<JumperState> run = play(SKY + "S.C..C..^", "0:+right");

        assertThat(run.at(stepOf(JumpEvent.DIED, run)).x()).isEqualTo(5.5 * 32);
    }

    @Test
    void aCheckpointWithNoRoomNeverPutsTheBodyInAWall() {
        Trial<JumperState> run = play(SKY + "....#|^.S.C", "0:+right 1:-right 1:+left");

        assertThat(play("body-height=32" + SKY + "....#|^.S.C", "0:+right 1:-right 1:+left")
                        .last()
                        .tally()
                        .restart()
                        .x())
                .isEqualTo(4.5 * 32);
        assertThat(run.at(stepOf(JumpEvent.DIED, run)).box().right()).isLessThanOrEqualTo(4 * 32);
    }

    /** One step at 48,000 px/s is 400 px, which is the whole of this level. */
    @Test
    void speedSkipsNothingAndSpikesEndTheMove() {
        JumperState after =
                play("run-speed=48000" + SKY + "S.o.C.C.^.oCG.", "0:+right").at(1);

        assertThat(after.events()).containsExactly(JumpEvent.COIN, JumpEvent.CHECKPOINT, JumpEvent.DIED);
        assertThat(after.tally().coins()).hasSize(1);
        assertThat(after.x()).isEqualTo(6.5 * 32);
    }

    @Test
    void aFastRiseTouchesWhatItPassesThrough() {
        JumperState after =
                play("jump-speed=48000" + SKY + "G|.|*|.|o|.|.|S", "0:+jump").at(1);

        assertThat(after.events()).contains(JumpEvent.COIN, JumpEvent.SPRUNG, JumpEvent.FINISHED);
    }

    @Test
    void aBodyThatWouldStartOnSpikesIsRefused() {
        assertThatThrownBy(() -> play("body-width=40" + SKY + ".S^", "")).hasMessageContaining("on spikes");
    }
}
