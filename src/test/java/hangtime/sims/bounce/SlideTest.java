package hangtime.sims.bounce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Forces;
import hangtime.engine.Point;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import hangtime.sims.bounce.BouncingBall.Phase;
import hangtime.text.Scale;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlideTest {
    private static final double G = 980;
    private final BounceExplainer explainer = new BounceExplainer();

    private static Trial<BouncingBall> slid(String setup) {
        return Trial.of(Bounce.SPEC, "height=0 " + setup, "", 10);
    }

    @ParameterizedTest
    @CsvSource({"300, 0.3", "600, 0.3", "500, 0.1", "1000, 1.5"})
    void itStopsAfterVSquaredOverTwoMuGLessHalfAStep(double speed, double friction) {
        String setup = "speed=" + speed + " friction=" + friction;
        Trial<BouncingBall> slide = slid(setup);
        double distance = speed * speed / (2 * friction * G);
        assertThat(slide.last().x()).isCloseTo(distance - speed / 240, within(0.05));
        assertThat(slide.landing() / 120.0).isCloseTo(speed / (friction * G), within(1 / 120.0));
        assertThat(slide.states()).allMatch(block -> block.vx() >= 0 && block.height() == 0);
        assertThat(exact("height=0 " + setup).apply(10).x()).isCloseTo(distance, within(1e-9));
    }

    @Test
    void withNoFrictionItKeepsItsSpeed() {
        assertThat(slid("speed=200").last().x()).isCloseTo(2000, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"30, 0", "30, 0.5", "27, 0.5", "60, 1.2", "-30, 0.2"})
    void downARampItAcceleratesAtGSinLessMuGCos(double slope, double friction) {
        double angle = Math.toRadians(Math.abs(slope));
        double acceleration = G * (Math.sin(angle) - friction * Math.cos(angle));
        String setup = "slope=" + slope + " friction=" + friction;
        BouncingBall block = slid(setup).at(240);
        assertThat(block.speed()).isCloseTo(2 * acceleration, within(1e-6));
        assertThat(block.height()).isNegative().isCloseTo(-block.x() * Math.tan(Math.toRadians(slope)), within(1e-6));
        assertThat(exact("height=0 " + setup).apply(2).height())
                .isCloseTo(-2 * acceleration * Math.sin(angle), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"slope=26 friction=0.5", "slope=45 friction=1", "slope=-45 friction=1", "slope=30 space"})
    void itStaysPutUntilTheTangentExceedsTheFriction(String setup) {
        assertThat(slid(setup).last().onGround()).isTrue();
        assertThat(slid(setup).last().x()).isZero();
    }

    @Test
    void shovedUphillItComesBackOnlyIfTheRampIsTooSteepToHoldIt() {
        double slowing = G * (0.5 + 0.7 * Math.sqrt(3) / 2);
        assertThat(slid("slope=-30 friction=0.7 speed=400").last().height())
                .isCloseTo((400 * 400 / (2 * slowing) - 400 / 240.0) / 2, within(0.05));
        assertThat(slid("slope=-30 friction=0.3 speed=400").last().vx()).isNegative();
    }

    @Test
    void aBounceLosesMuTimesTheFloorsPushFromItsSidewaysSpeed() {
        BouncingBall after =
                Trial.of(Bounce.SPEC, "speed=500 friction=0.1", "", 1).last();
        assertThat(after.bounces()).isEqualTo(1);
        assertThat(after.vx()).isCloseTo(500 - 0.1 * 1.8 * Math.sqrt(2 * G * 300), within(1.0));
    }

    @Test
    void aPerfectBounceOffFortyFiveDegreesLeavesLevel() {
        BouncingBall after = Trial.of(Bounce.SPEC, "slope=45 restitution=1", "", 1).states().stream()
                .filter(block -> block.bounces() == 1)
                .findFirst()
                .orElseThrow();
        assertThat(after.vy()).isCloseTo(0, within(1e-9));
        assertThat(after.vx()).isCloseTo(Math.sqrt(2 * G * 300), within(G / 120));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "speed=300 friction=0.3",
                "slope=30 friction=0.2",
                "slope=20 friction=0.6 speed=200",
                "slope=-30 friction=0.3 speed=400"
            })
    void theForcesAddUpToTheChangeInVelocity(String setup) {
        List<Sample<BouncingBall>> run = slid(setup).samples();
        for (int i = 1; i < run.size(); i++) {
            Forces forces = explainer.forces(run.get(i - 1));
            BouncingBall from = run.get(i - 1).state();
            assertThat(forces.ax()).isCloseTo((run.get(i).state().vx() - from.vx()) * 120, within(1e-3));
            assertThat(forces.ay()).isCloseTo((run.get(i).state().vy() - from.vy()) * 120, within(1e-3));
        }
    }

    @Test
    void atRestOnARampFrictionGivesOnlyWhatItMust() {
        Forces forces = explainer.forces(slid("slope=30 friction=2").samples().get(5));
        assertThat(forces.pushes()).extracting(Forces.Push::name).containsExactly("weight", "floor", "friction");
        assertThat(forces.newtons(forces.pushes().get(1))).isCloseTo(9.8 * Math.sqrt(3) / 2, within(1e-9));
        assertThat(forces.newtons(forces.pushes().get(2))).isCloseTo(4.9, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "speed=400 friction=0.1",
                "slope=20 friction=0.2",
                "slope=-20 friction=0.2 speed=500",
                "space slope=-30 speed=400"
            })
    void shortStepsFollowTheExactPath(String setup) {
        String all = setup + " restitution=0.5 rate=1000";
        DoubleFunction<Point> path = exact(all);
        for (Sample<BouncingBall> sample : Trial.of(Bounce.SPEC, all, "", 3).samples()) {
            Point at = path.apply(sample.time());
            assertThat(Math.hypot(
                            at.x() - sample.state().x(),
                            at.height() - sample.state().height()))
                    .isLessThan(4);
        }
    }

    @Test
    void aSlideIsDescribedAlongItsRamp() {
        // After a second at 490 px/s², and half a step more than the formula's 245 px.
        assertThat(explainer.describe(slid("slope=30").samples().get(120), Scale.PIXELS))
                .isEqualTo("It is sliding downhill at 490 px/s, 247.0 px along the ramp.");
    }

    @Property(seed = "1", tries = 200)
    void itIsNeverUnderTheFloorAndItsExactPathIsFinite(@ForAll long seed) {
        Settings settings = Any.settings(Bounce.SPEC, new Random(seed));
        Ramp ramp = Bounce.of(settings).ramp();
        assertThat(Trial.of(Bounce.SPEC, settings, Bounce.SPEC.defaultInput(), 3)
                        .states())
                .allMatch(block -> block.phase() == Phase.BOUNCING
                        ? block.height() >= ramp.heightAt(block.x())
                        : block.height() == ramp.heightAt(block.x()));
        Point end = explainer.exactPath(settings).apply(60);
        assertThat(end.x() + end.height()).isFinite();
    }

    private DoubleFunction<Point> exact(String setup) {
        return explainer.exactPath(Trial.settings(Bounce.SPEC, setup));
    }
}
