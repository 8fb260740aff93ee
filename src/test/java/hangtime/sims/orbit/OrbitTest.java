package hangtime.sims.orbit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hangtime.engine.Forces;
import hangtime.engine.Point;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Scale;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrbitTest {
    private static final double GM = 18e6;
    private static final double ESCAPE = Math.sqrt(2 * GM / 200);

    private static Trial<Moon> flown(String setup, double seconds) {
        return Trial.of(Orbit.SPEC, setup, "", seconds);
    }

    private static Conic conic(String setup) {
        return new Conic(Orbit.of(Trial.settings(Orbit.SPEC, setup)));
    }

    private static Sample<Moon> after(String setup, int seconds) {
        return flown(setup, seconds).samples().get(seconds * 120);
    }

    @ParameterizedTest
    @CsvSource({"200, 4", "100, 4", "2000, 4", "400, 9"})
    void aHundredCirclesKeepTheirRadiusWithinOnePercent(double radius, double period) {
        double speed = 2 * Math.PI * radius / period;
        Moon.Log log = flown("radius=" + radius + " speed=" + speed + " gm=" + speed * speed * radius, 100.5 * period)
                .last()
                .log();
        assertThat(log.laps()).isEqualTo(100);
        assertThat(log.nearest()).isCloseTo(radius, withinPercentage(1));
        assertThat(log.farthest()).isCloseTo(radius, withinPercentage(1));
        assertThat(log.period()).isCloseTo(period, withinPercentage(0.1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {220, 240, 360, 400})
    void anEllipseHasKeplersFarSideAndPeriod(double speed) {
        double axis = 1 / (2 / 200.0 - speed * speed / GM);
        double period = 2 * Math.PI * Math.sqrt(axis * axis * axis / GM);
        Moon.Log log = flown("speed=" + speed, 45).last().log();
        assertThat(speed < 300 ? log.nearest() : log.farthest()).isCloseTo(2 * axis - 200, withinPercentage(0.3));
        assertThat(log.period()).isCloseTo(period, withinPercentage(0.3));
        assertThat(conic("speed=" + speed).period()).isCloseTo(period, within(1e-9));
        assertThat(conic("speed=" + speed).at(period / 2).height()).isCloseTo(200 - 2 * axis, within(1e-4));
    }

    @Test
    void fromRootTwoTimesTheCircularSpeedItNeverTurnsBack() {
        assertThat(flown("speed=" + ESCAPE, 600).from(1).states())
                .extracting(Moon::distance)
                .isSorted();
        assertThat(conic("speed=" + ESCAPE).shape()).isEqualTo(Conic.Shape.ESCAPE);
        assertThat(flown("speed=" + 0.98 * ESCAPE, 300).last().log().laps()).isPositive();
    }

    @Test
    void farAwayAnEscapeKeepsTheSpeedThatItHadToSpare() {
        assertThat(flown("speed=600", 600).last().speed())
                .isCloseTo(Math.sqrt(600 * 600 - ESCAPE * ESCAPE), withinPercentage(0.1));
    }

    @Test
    void equalAreasAreSweptInEqualTimes() {
        assertThat(flown("ellipse", 30).states())
                .allSatisfy(moon -> assertThat(moon.height() * moon.vx() + moon.x() * moon.vy())
                        .isCloseTo(200 * 360, within(1e-6)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"crash", "circle", "ellipse", "escape"})
    void eachPresetDoesWhatItsNameSays(String preset) {
        assertThat(Names.of(OrbitExplainer.shape(after(preset, 12)))).isEqualTo(preset);
        assertThat(after(preset, 12).state().onGround()).isEqualTo(preset.equals("crash"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"crash", "speed=0", "speed=0 gm=1e12 planet-radius=1"})
    void aMoonThatHitsThePlanetStopsOnItsSurfaceHoweverFastItWas(String setup) {
        Trial<Moon> fall = flown(setup, 2);
        assertThat(fall.last()).isEqualTo(fall.at(fall.landing()));
        assertThat(fall.last().speed()).isZero();
        assertThat(fall.last().distance()).isCloseTo(conic(setup).orbit().planetRadius(), within(1e-6));
    }

    @Test
    void aMoonInsideThePlanetIsRefused() {
        assertThatThrownBy(() -> flown("radius=50", 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("planet-radius");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"crash", "circle", "ellipse", "escape", "speed=0", "speed=424.26407", "gm=0", "gm=0 speed=0"})
    void theStepsStayNearTheExactPath(String setup) {
        Conic conic = conic(setup);
        for (Sample<Moon> sample : flown(setup, 4).samples()) {
            Point at = conic.at(sample.time());
            assertThat(Math.hypot(
                            at.x() - sample.state().x(),
                            at.height() - sample.state().height()))
                    .isLessThan(10);
        }
    }

    @Test
    void theOneForcePointsAtTheCentreAndGivesTheChangeInVelocity() {
        List<Sample<Moon>> run = flown("ellipse", 11).samples();
        for (int i = 1; i < run.size(); i++) {
            Moon moon = run.get(i - 1).state();
            Forces forces = Orbit.SPEC.explainer().forces(run.get(i - 1));
            double perPixel = GM / Math.pow(moon.distance(), 3);
            assertThat(forces.ax()).isCloseTo(-moon.x() * perPixel, within(1e-6));
            assertThat(forces.ay()).isCloseTo(moon.height() * perPixel, within(1e-6));
            assertThat(forces.ax()).isCloseTo((run.get(i).state().vx() - moon.vx()) * 120, within(1e-6));
            assertThat(forces.ay()).isCloseTo((run.get(i).state().vy() - moon.vy()) * 120, within(1e-6));
        }
    }

    @Test
    void aRunIsDescribedByItsPathAndLaps() {
        OrbitExplainer explainer = new OrbitExplainer();
        assertThat(explainer.describe(after("circle", 9), Scale.PIXELS)).contains("a circle", "2 laps", "4.19 s a lap");
        assertThat(explainer.describe(after("escape", 9), Scale.PIXELS)).contains("never come back");
        assertThat(explainer.describe(after("crash", 9), Scale.PIXELS)).startsWith("It hit the planet");
    }

    @Property(seed = "1", tries = 200)
    void theMoonIsNeverInsideThePlanetAndItsExactPathIsFinite(@ForAll long seed) {
        Settings settings = Any.settings(Orbit.SPEC, new Random(seed));
        Orbit orbit = Orbit.of(settings);
        assertThat(Trial.of(Orbit.SPEC, settings, Script.EMPTY, 5).states())
                .allMatch(moon -> moon.distance() >= orbit.planetRadius() * (1 - 1e-4));
        Point end = new Conic(orbit).at(3600);
        assertThat(end.x() + end.height()).isFinite();
    }
}
