package hangtime.sims.jumper;

import static hangtime.sims.jumper.JumperSpec.SPEC;
import static hangtime.sims.jumper.PiecesTest.SKY;
import static hangtime.sims.jumper.WallRulesTest.BY_A_WALL;
import static hangtime.sims.jumper.WallRulesTest.UNDER_A_BLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Experiment;
import hangtime.engine.Flight;
import hangtime.engine.Forces;
import hangtime.engine.Lane;
import hangtime.engine.Point;
import hangtime.engine.Readout;
import hangtime.engine.Runner;
import hangtime.engine.Script;
import hangtime.engine.StepClock;
import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instruments tell the truth about walls, corners and pieces. */
class WallsAndPiecesExplainedTest {
    /** A full jump from the start comes down in these spikes. */
    private static final String ONTO_SPIKES = SKY + "S...^^^^^";

    private static List<String> notes(String setup, String input, double seconds) {
        return JumpLog.of(Trial.of(SPEC, setup, input, seconds).samples(), Scale.PIXELS).stream()
                .map(JumpLog.Note::text)
                .toList();
    }

    @Test
    void aSlideAndAWallJumpEachGiveOneReason() {
        assertThat(notes("wall-slide=120 wall-jump-speed=300" + BY_A_WALL, "0:+left 0.5:+jump", 0.6))
                .containsExactly(
                        "sliding: the wall limits the fall to 120 px/s", "jumped: off a wall, pushed away at 300 px/s");
        assertThat(notes("wall-jump-speed=300 body-width=8 buffer-time=0.1" + BY_A_WALL, "0:+left 0:+jump", 0.2))
                .containsExactly("jumped: off a wall, buffered for 50 ms");
    }

    @Test
    void aNudgeSaysHowFarAndWhichWay() {
        assertThat(notes("run-speed=240 corner-nudge=12" + UNDER_A_BLOCK, "0:+left 0.09:-left 0.2:+jump", 1))
                .containsExactly("jumped", "nudged: 10.0 px left, round a corner");
    }

    @Test
    void eachPieceGivesItsReason() {
        assertThat(notes(SKY + "SoC..*.....^^^^", "0:+right", 1.6))
                .containsExactly(
                        "collected a coin",
                        "checkpoint: the new place to start again",
                        "spring: thrown at 1000 px/s, with no cut",
                        "spikes: back to the checkpoint");
    }

    @Test
    void aRestartIsNotTakenForALanding() {
        assertThat(notes(ONTO_SPIKES, "0:+right 0:+jump 0.5:-jump 0.6:+jump", 0.8))
                .containsExactly("jumped", "refused: in the air", "spikes: back to the start");
        Flight<JumperState> run = Flight.of(
                "", Trial.of(SPEC, ONTO_SPIKES, "0:+right 0:+jump", 0.8).samples(), true);

        assertThat(SPEC.measure("airtime").read(run)).isInfinite();
        assertThat(SPEC.measure("range").read(run)).isInfinite();
        assertThat(SPEC.measure("apex-time").read(run)).isCloseTo(0.4, within(0.01));
    }

    @Test
    void aDeathLeavesNoTrailAndTheBodyIsNeverDrawnOnItsWayBack() {
        Experiment<JumperState> experiment = new Experiment<>(SPEC, Trial.settings(SPEC, ONTO_SPIKES), Lane.SINGLE);
        experiment.launch(Script.parse("0:+right 0:+jump", SPEC.controls()));
        Runner<JumperState> runner = experiment.runners().get(0);
        for (int frame = 0; frame < 500 && !runner.state().restarted(); frame++) {
            experiment.advance(StepClock.NANOS_PER_SECOND / 500);
        }

        assertThat(runner.state().tally().deaths()).isEqualTo(1);
        assertThat(experiment.position(runner))
                .isEqualTo(Point.of(runner.run().model().start()));
        assertThat(experiment.trails()).isEmpty();
        assertThat(experiment.flightSoFar(runner)).containsExactly(runner.run().now());
    }

    @Test
    void aWallBearsTheWeightOfABodyThatSlidesSteadily() {
        Forces forces = SPEC.explainer()
                .forces(Trial.of(SPEC, "wall-slide=120" + BY_A_WALL, "0:+left", 1)
                        .samples()
                        .get(60));

        assertThat(forces.pushes()).extracting(Forces.Push::name).containsExactly("weight", "slide");
        assertThat(forces.ay()).isCloseTo(0, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "wall-slide=0, S., 0:+jump 0:+left, true",
        "wall-slide=50, S., 0:+jump 0:+left, false",
        "wall-jump-speed=300, S., 0:+jump 0.1:-jump 0.2:+jump, false",
        "earth, *|.|.|S, 0:+jump, false"
    })
    void thereIsNoExactCurveOnceAWallOrASpringHasActed(String setup, String rows, String input, boolean exact) {
        assertThat(SPEC.explainer()
                        .exactHeight(
                                Trial.of(SPEC, setup + SKY + rows, input, 0.6).samples())
                        .isPresent())
                .isEqualTo(exact);
    }

    @Test
    void coinsAndDeathsAreShownOnlyWhereTheyCanHappen() {
        assertThat(SPEC.readoutsIn(Trial.settings(SPEC, "")))
                .extracting(Readout::name)
                .doesNotContain("coins", "deaths");
        assertThat(SPEC.readoutsIn(Trial.settings(SPEC, ONTO_SPIKES)))
                .extracting(Readout::name)
                .contains("deaths")
                .doesNotContain("coins");
    }
}
