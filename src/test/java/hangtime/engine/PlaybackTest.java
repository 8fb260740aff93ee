package hangtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Any;
import hangtime.sims.Catalog;
import hangtime.sims.Simulator;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import hangtime.text.Numbers;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
    private static final long QUARTER_SECOND = StepClock.NANOS_PER_SECOND / 4;

    private final Experiment<JumperState> jumper = new Experiment<>(JumperSpec.SPEC, Settings.DEFAULTS, Lane.SINGLE);
    private final Experiment<Ball> ball = new Experiment<>(Launch.SPEC, Settings.DEFAULTS, Lane.SINGLE);

    private static void take(Experiment<?> experiment, long steps) {
        for (long i = 0; i < steps; i++) {
            experiment.playback().stepForward();
        }
    }

    private static void change(Experiment<?> experiment, String setup) {
        experiment.change(Trial.assignments(experiment.spec(), setup));
    }

    private static <S extends Motion> Sample<S> now(Experiment<S> experiment) {
        return experiment.playback().lead().now();
    }

    private static <S extends Motion> List<List<Sample<S>>> traces(Experiment<S> experiment) {
        return experiment.runners().stream()
                .map(runner -> List.copyOf(runner.run().trace()))
                .toList();
    }

    private void play(String input) {
        jumper.launch(Script.parse(input, JumperSpec.SPEC.controls()));
    }

    @Provide
    Arbitrary<Spec<?>> specs() {
        return Arbitraries.of(Catalog.all()).map(Simulator::spec);
    }

    @Property(seed = "1", tries = 100)
    void steppingBackAndPlayingOnGivesTheSameTrace(@ForAll("specs") Spec<?> spec, @ForAll long seed) {
        assertSameAfterRewinding(spec, new Random(seed), List.of());
    }

    @Property(seed = "2", tries = 100)
    void aFutureThatIsWorkedOutAgainIsTheSame(@ForAll long seed) {
        assertSameAfterRewinding(
                JumperSpec.SPEC, new Random(seed), List.of((Quantity) JumperSpec.SPEC.parameter("max-fall")));
    }

    private static <S extends Motion> void assertSameAfterRewinding(
            Spec<S> spec, Random random, List<Quantity> disturbed) {
        Experiment<S> experiment = new Experiment<>(spec, Any.settings(spec, random), spec.lanes());
        experiment.launch(Any.input(spec, random));
        take(experiment, 300);
        List<List<Sample<S>>> first = traces(experiment);
        long end = now(experiment).step();
        long kept = end - experiment.playback().lead().trace().firstStep();
        long back = random.nextBoolean() ? kept : random.nextLong(kept + 1);
        for (long i = 0; i < back; i++) {
            experiment.playback().stepBack();
        }
        assertThat(now(experiment).step()).isEqualTo(end - back);
        for (Quantity quantity : disturbed) {
            double value = experiment.settings().get(quantity);
            experiment.change(List.of(Assignment.of(quantity, value + 1)));
            experiment.change(List.of(Assignment.of(quantity, value)));
            assertThat(experiment.playback().lead().trace().lastStep()).isEqualTo(end - back);
        }
        take(experiment, back);
        assertThat(now(experiment).step()).isEqualTo(end);
        assertThat(traces(experiment)).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"1, 120", "2, 60", "4, 30", "10, 12"})
    void aSecondHoldsFewerStepsAtEachSlowerSpeed(int slowdown, long steps) {
        change(ball, "moon");
        ball.launch(Script.EMPTY);
        ball.playback().setSlowdown(slowdown);
        for (int frame = 0; frame < 50; frame++) {
            ball.advance(StepClock.NANOS_PER_SECOND / 50);
        }
        assertThat(Playback.SLOWDOWNS).contains(slowdown);
        assertThat(now(ball).step()).isEqualTo(steps);
    }

    @Test
    void timeSpentPausedIsNotCaughtUp() {
        ball.launch(Script.EMPTY);
        ball.advance(QUARTER_SECOND);
        ball.playback().setPaused(true);
        ball.advance(QUARTER_SECOND);
        assertThat(now(ball).step()).isEqualTo(30);
        ball.playback().setPaused(false);
        ball.advance(QUARTER_SECOND);
        assertThat(now(ball).step()).isEqualTo(60);
    }

    @Test
    void singleStepsStopAtTheStartAndAtTheLanding() {
        ball.playback().stepBack();
        assertThat(now(ball).step()).isZero();
        take(ball, 500);
        assertThat(now(ball).step()).isEqualTo(106);
        assertThat(ball.playback().isPaused()).isTrue();
    }

    @Test
    void scrubbingReachesBackSixtySecondsAndNeverIntoTheFuture() {
        change(ball, "space");
        take(ball, 70 * 120);
        ball.playback().seek(0);
        assertThat(now(ball).time()).isEqualTo(10);
        assertThat(now(ball).state().x()).isCloseTo(2500, within(1e-6));
        ball.playback().seek(Long.MAX_VALUE);
        assertThat(now(ball).time()).isEqualTo(70);
    }

    @Test
    void aThrowMadeWhilePausedWaitsAtItsStartWithTheNewValues() {
        take(ball, 10);
        change(ball, "speed=200 angle=0 height=100");
        ball.launch(Script.EMPTY);
        ball.advance(QUARTER_SECOND);
        assertThat(now(ball).step()).isZero();
        take(ball, 12);
        assertThat(now(ball).state().x()).isCloseTo(20, within(1e-9));
    }

    @Test
    void aValueChangedWhilePausedActsFromTheNextStep() {
        play("0:+jump");
        take(jumper, 12);
        change(jumper, "gravity=1200");
        assertThat(now(jumper).state().vy()).isCloseTo(-525, within(1e-9));
        take(jumper, 1);
        assertThat(now(jumper).state().vy()).isCloseTo(-515, within(1e-9));
    }

    @Test
    void airJumpsSetBeforeTheFirstStepAreThereForTheFirstJump() {
        change(jumper, "air-jumps=2");
        jumper.press(Control.JUMP, true);
        take(jumper, 1);
        assertThat(now(jumper).state().jump().airJumpsLeft()).isEqualTo(2);
    }

    @Test
    void takingOverFromAnEarlierMomentDropsWhatCameAfterIt() {
        play("0:+right 0.5:+jump");
        take(jumper, 120);
        jumper.playback().seek(30);
        jumper.press(Control.LEFT, true);
        take(jumper, 60);
        assertThat(now(jumper).state().x()).isCloseTo(400 + 260 * (0.25 - 0.5), within(1e-6));
        assertThat(traces(jumper).get(0))
                .hasSize(91)
                .allMatch(sample -> sample.state().onGround());
    }

    @Test
    void takingOverJustBeforeAScriptedPressDropsThatPress() {
        play("0:+right 0.25:+jump");
        take(jumper, 30);
        jumper.press(Control.LEFT, true);
        take(jumper, 1);
        assertThat(now(jumper).state().onGround()).isTrue();
    }

    @Test
    void aTapMadeWhilePausedJumpsInTheNextStep() {
        jumper.playback().setPaused(true);
        jumper.press(Control.JUMP, true);
        change(jumper, "run-speed=100");
        jumper.press(Control.JUMP, false);
        take(jumper, 60);
        assertThat(jumper.bestPeak()).isCloseTo(27.05, within(0.05));
    }

    @Test
    void aJumpThatIsShownAgainLeavesNoSecondTrail() {
        play("0:+jump");
        take(jumper, 100);
        jumper.playback().seek(10);
        take(jumper, 100);
        assertThat(jumper.trails()).hasSize(1);
    }

    @Test
    void aGhostIsTheWholeThrowAndOutlivesNewSettingsAndClearedTrails() {
        assertThat(ball.pin()).isFalse();
        take(ball, 5);
        assertThat(ball.pin()).isTrue();
        change(ball, "moon");
        ball.clearTrails();
        assertThat(ball.ghosts()).hasSize(1);
        assertThat(ball.ghosts().get(0).flight().peak()).isCloseTo(93.86, within(0.05));
        ball.unpinAll();
        assertThat(ball.ghosts()).isEmpty();
    }

    @Test
    void theLatestThreeJumpsThatWerePinnedStayAsGhosts() {
        for (String release : List.of("0", "0.05", "0.1", "0.2")) {
            play("0:+jump " + release + ":-jump");
            take(jumper, 120);
            assertThat(jumper.pin()).isTrue();
        }
        assertThat(jumper.ghosts())
                .extracting(ghost -> Numbers.fixed(ghost.flight().peak(), 0))
                .containsExactly("53", "75", "110");
        assertThat(jumper.ghosts()).extracting(Trail::style).doesNotHaveDuplicates();
    }
}
