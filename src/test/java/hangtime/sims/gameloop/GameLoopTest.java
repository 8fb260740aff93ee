package hangtime.sims.gameloop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Forces;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Working;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import hangtime.text.Scale;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLoopTest {
    private static Trial<LoopState> run(String setup) {
        return Trial.of(GameLoop.SPEC, setup, "", 8);
    }

    /** The state as each frame arrives, while the crate still slides. */
    private static List<LoopState> frames(String setup) {
        return run(setup).states().stream()
                .filter(state -> state.isFresh() && !state.onGround())
                .toList();
    }

    @Property(seed = "1", tries = 40)
    void theStepsTakenAreTheWholeStepsInTheTimeSoFar(
            @ForAll @IntRange(min = 4, max = 300) int fps, @ForAll @IntRange(min = 1, max = 300) int rate) {
        assertThat(frames("speed=50 fps=" + fps + " rate=" + rate))
                .hasSize(8 * fps)
                .allMatch(state -> state.steps() == state.frame().number() * rate / fps);
    }

    @Property(seed = "2", tries = 200)
    void everyFramesTimeIsSteppedKeptOrDropped(@ForAll long seed) {
        List<LoopState> states = Trial.of(GameLoop.SPEC, Any.settings(GameLoop.SPEC, new Random(seed)), Script.EMPTY, 2)
                .states();
        for (LoopState state : states.stream().filter(LoopState::isFresh).toList()) {
            Frame frame = state.frame();
            assertThat(frame.steps() * frame.dt() + frame.left() + frame.dropped())
                    .isCloseTo(frame.carried() + frame.length(), within(1e-9));
            assertThat(frame.left()).isLessThan(frame.dt());
            assertThat(frame.drawnX()).isBetween(0.0, state.x());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "max-frame=0.25, 30, 75",
        "max-frame=0, 240, 600",
        "max-frame=0 step=variable, 1, 600",
        "step=variable, 1, 75"
    })
    void aHitchMovesTheCrateByTheTimeThatIsCounted(String setup, int steps, double leap) {
        LoopState after = frames("hitch " + setup).get(30);
        assertThat(after.frame().length()).isEqualTo(2);
        assertThat(after.frame().steps()).isEqualTo(steps);
        assertThat(after.x()).isCloseTo(300 * 0.5 + leap, within(1e-9));
    }

    @Property(seed = "3", tries = 30)
    void thereIsOneHitchAtAnyFrameRate(@ForAll @IntRange(min = 1, max = 300) int fps) {
        assertThat(frames("speed=50 hitch=2 fps=" + fps))
                .filteredOn(state -> state.frame().length() != 1.0 / fps)
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"max-frame=0, 470", "step=variable, 470", "max-frame=0 step=variable, 800"})
    void onlyALongStepSkipsTheWall(String setup, double end) {
        assertThat(run("hitch wall=500 " + setup).last().x()).isEqualTo(end);
    }

    @Test
    void aBlendedCrateMovesSteadilyOneStepLate() {
        for (LoopState state : frames("rate=7 speed=200 drawing=blended")) {
            double late = Math.max(0, state.frame().number() / 60.0 - 1.0 / 7);
            assertThat(state.frame().drawnX()).isCloseTo(200 * late, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"30", "60", "144"})
    void aSlideIsTheSumOfAGeometricSeries(int fps) {
        String push = "slide fps=" + fps;
        assertThat(run(push + " step=variable damping=factor").last().x())
                .isCloseTo(2000.0 / fps * 0.9 / (1 - 0.9), within(0.05));
        assertThat(run(push + " step=variable").last().x())
                .isCloseTo(2000.0 / fps / Math.expm1(6.32 / fps), within(0.05));
        assertThat(run(push).last().x()).isCloseTo(2000.0 / 120 / Math.expm1(6.32 / 120), within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"30", "60", "144"})
    void aRateLeavesTheSameSpeedAtAnyFrameRate(int fps) {
        assertThat(run("slide step=variable fps=" + fps).at(fps / 2).vx())
                .isCloseTo(2000 * Math.exp(-6.32 / 2), within(1e-9));
    }

    @Test
    void theExactDistanceIsTheLimitOfShortSteps() {
        GameLoop sliding = GameLoop.of(Trial.settings(GameLoop.SPEC, "slide"));
        assertThat(sliding.exactX(10)).isCloseTo(2000 / 6.32, within(1e-6));
        assertThat(run("slide rate=1000").at(12).x()).isCloseTo(sliding.exactX(0.2), within(1.0));
        assertThat(GameLoop.of(Trial.settings(GameLoop.SPEC, "")).exactX(2)).isEqualTo(600);
        assertThat(GameLoop.of(Trial.settings(GameLoop.SPEC, "damping=factor factor=0"))
                        .exactX(1))
                .isZero();
    }

    @Test
    void theDragArrowIsTheChangeInVelocity() {
        List<Sample<LoopState>> samples = run("slide step=variable").samples();
        Forces forces = GameLoop.SPEC.explainer().forces(samples.get(3));
        assertThat(forces.ax())
                .isCloseTo((samples.get(4).state().vx() - samples.get(3).state().vx()) * 60, within(1e-6));
    }

    @Test
    void theArithmeticGoesFromTheAccumulatorToThePicture() {
        List<Sample<LoopState>> samples = run("fps=40 rate=100 drawing=blended").samples();
        assertThat(GameLoop.SPEC
                        .explainer()
                        .working(samples.get(0), samples.get(1), Scale.PIXELS)
                        .lines())
                .extracting(Working.Line::sum)
                .containsExactly(
                        "0 ms + 25 ms makes 2 steps and leaves 5 ms",
                        "x = 3, vx = 300",
                        "x = 3 + 300 × 1/100 = 6",
                        "0.5 of the way from 3 to 6 is 4.5");
    }
}
