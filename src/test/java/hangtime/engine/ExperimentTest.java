package hangtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hangtime.draw.PlotAxes;
import hangtime.sims.Trial;
import hangtime.sims.bounce.Bounce;
import hangtime.sims.bounce.BouncingBall;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import hangtime.text.BadInputException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    private final Experiment<Ball> ball = new Experiment<>(Launch.SPEC, Settings.DEFAULTS, Lane.SINGLE);
    private final Experiment<JumperState> jumper = new Experiment<>(JumperSpec.SPEC, Settings.DEFAULTS, Lane.SINGLE);

    private static void pass(Experiment<?> experiment, int quarterSeconds) {
        IntStream.range(0, quarterSeconds).forEach(frame -> experiment.advance(250_000_000));
    }

    private static void change(Experiment<?> experiment, String setup) {
        experiment.change(Trial.assignments(experiment.spec(), setup));
    }

    private void throwOn(String world) {
        change(ball, world);
        ball.launch(Script.EMPTY);
        pass(ball, 40);
    }

    @Test
    void aFlightThatEndsOnTheCeilingLeavesATrail() {
        Experiment<JumperState> experiment = new Experiment<>(JumperSpec.SPEC, Settings.DEFAULTS, Lane.SINGLE);
        experiment.launch(Script.parse("0:+flip", JumperSpec.SPEC.controls()));
        for (int step = 0; step < 240; step++) {
            experiment.playback().stepForward();
        }

        assertThat(experiment.trails())
                .singleElement()
                .matches(trail -> trail.flight().peak() == 540 - 48);
    }

    @Test
    void aPlotKeepsARunInViewWhileDampingDiesAway() {
        Run<JumperState> run = new Run<>(
                JumperSpec.SPEC,
                Trial.settings(JumperSpec.SPEC, "bob"),
                Script.parse("0:+right 0.3:-right", JumperSpec.SPEC.controls()));
        while (!run.isSettled()) {
            run.step();
        }

        assertThat(run.now().time()).isGreaterThan(3);
        assertThat(PlotAxes.windowStart(run, 2)).isZero();
    }

    @Test
    void aThrowWaitsUntilItIsLaunched() {
        pass(ball, 4);
        assertThat(ball.runners().get(0).run().now().step()).isZero();
        throwOn("earth");
        assertThat(ball.isMoving()).isFalse();
        assertThat(ball.position(ball.runners().get(0)).x()).isCloseTo(220.83, within(0.05));
    }

    @Test
    void eachEarlierThrowStaysAsATrailInItsOwnStyle() {
        List.of("earth", "moon", "mars").forEach(this::throwOn);
        assertThat(ball.trails().stream()
                        .mapToDouble(trail -> trail.flight().peak())
                        .toArray())
                .containsExactly(new double[] {93.86, 576.90}, within(0.05));
        assertThat(ball.trails())
                .extracting(Trail::style)
                .doesNotHaveDuplicates()
                .doesNotContain(ball.runners().get(0).style());
    }

    @Test
    void theSameThrowAgainReplacesItsTrailAndKeepsItsStyle() {
        throwOn("earth");
        int style = ball.runners().get(0).style();
        List.of("earth", "moon", "earth").forEach(this::throwOn);
        assertThat(ball.trails()).hasSize(1);
        assertThat(ball.runners().get(0).style()).isEqualTo(style);
    }

    @Test
    void aThrowThatWasNeverMadeLeavesNoTrail() {
        change(ball, "moon");
        change(ball, "mars");
        assertThat(ball.trails()).isEmpty();
    }

    @Test
    void aJumperKeepsItsLastFourJumps() {
        for (int jump = 0; jump < 5; jump++) {
            jumper.press(Control.LEFT, true);
            pass(jumper, 1);
            jumper.press(Control.LEFT, false);
            jumper.press(Control.JUMP, true);
            pass(jumper, 4);
            jumper.press(Control.JUMP, false);
        }
        assertThat(jumper.trails())
                .hasSize(4)
                .allSatisfy(trail -> assertThat(trail.flight().duration()).isCloseTo(86 / 120.0, within(1e-9)));
        assertThat(jumper.bestPeak()).isCloseTo(137.08, within(0.05));
    }

    @Test
    void aJumperCarriesOnThroughTuningButNotThroughANewLevel() {
        jumper.press(Control.RIGHT, true);
        pass(jumper, 1);
        change(jumper, "run-speed=100");
        pass(jumper, 1);
        assertThat(jumper.runners().get(0).state().x()).isCloseTo(400 + 260 / 4.0 + 100 / 4.0, within(1e-6));
        change(jumper, "level=ledge");
        assertThat(jumper.runners().get(0).state().x()).isEqualTo(200);
    }

    @Test
    void aRefusedChangeChangesNothing() {
        assertThatThrownBy(() -> change(jumper, "level=ledge ceiling=100")).isInstanceOf(BadInputException.class);
        assertThat(jumper.settings()).isEqualTo(Settings.DEFAULTS);
    }

    @Test
    void bodiesWithDifferentRatesShareOneClock() {
        List<Lane> lanes = Stream.of("rate=30", "rate=120")
                .map(rate -> new Lane(rate, Trial.assignments(Bounce.SPEC, rate)))
                .toList();
        Experiment<BouncingBall> balls = new Experiment<>(Bounce.SPEC, Settings.DEFAULTS, lanes);
        balls.launch(Script.EMPTY);
        pass(balls, 4);
        assertThat(balls.runners())
                .extracting(runner -> runner.run().now().time())
                .containsExactly(1.0, 1.0);
    }
}
