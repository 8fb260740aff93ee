package hangtime.sims.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.sim.Replay;
import hangtime.engine.Assignment;
import hangtime.engine.Recording;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.Trial;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaunchTest {
    private static Trial<Ball> thrown(String setup) {
        return Trial.of(Launch.SPEC, setup, "", 20);
    }

    @ParameterizedTest
    @CsvSource({"earth, 93.86, 220.83, 106", "moon, 576.90, 1335.42, 641"})
    void theDefaultThrowMatchesTheReference(String world, double peak, double range, int landing) {
        Trial<Ball> ball = thrown(world);
        assertThat(ball.peak()).isCloseTo(peak, within(0.05));
        assertThat(ball.last().x()).isCloseTo(range, within(0.05));
        assertThat(ball.landing()).isCloseTo(landing, within(1));
    }

    @ParameterizedTest
    @CsvSource({"earth, 980", "moon, 162", "mars, 371", "venus, 887", "jupiter, 2479", "pluto, 62"})
    void thePeakIsHalfAStepOfRiseBelowTheExactOne(String world, double gravity) {
        double rise = 500 * Math.sin(Math.toRadians(60));
        assertThat(thrown(world).peak()).isCloseTo(rise * rise / (2 * gravity) - rise / 240, within(0.05));
    }

    @Test
    void inSpaceTheBallKeepsAStraightLine() {
        Ball ball = thrown("space").last();
        assertThat(ball.x()).isCloseTo(250 * 20, within(1e-6));
        assertThat(ball.height()).isCloseTo(250 * Math.sqrt(3) * 20, within(1e-6));
    }

    @Test
    void aStoredThrowHoldsItsAirAsTheDragThatEarlierReleasesKnow() {
        Settings thick =
                Launch.SPEC.apply(Settings.DEFAULTS, List.of(Assignment.parse(Launch.SPEC.parameter("air"), "thick")));
        Recording recording =
                new Recording(Launch.SPEC, Launch.SPEC.lanes(), new TreeMap<>(Map.of(0L, thick)), Script.EMPTY, 0);

        assertThat(recording.write()).containsEntry("set.0.drag", "0.008").doesNotContainKey("set.0.air");
    }

    @Test
    void massChangesNothingUntilThereIsAir() {
        assertThat(thrown("mass=10").states()).isEqualTo(thrown("mass=1").states());
        assertThat(thrown("mass=10 drag=0.005").last().x())
                .isGreaterThan(thrown("mass=1 drag=0.005").last().x())
                .isLessThan(thrown("").last().x());
    }

    @Test
    void airLevelsAFallOffWhereDragEqualsWeight() {
        assertThat(thrown("speed=0 height=100000 mass=2 drag=0.004").last().vy())
                .isCloseTo(Math.sqrt(2 * 980 / 0.004), within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"thin, 1400", "medium, 700", "thick, 350"})
    void eachThickerAirHalvesTheTerminalSpeed(String air, double terminal) {
        assertThat(thrown("speed=0 height=100000 air=" + air).last().vy()).isCloseTo(terminal, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"none, 0", "thin, 0.0005", "medium, 0.002", "thick, 0.008"})
    void aBallThrownStraightUpPeaksWhereTheFormulaForItsAirSays(String air, double drag) {
        double exact = drag == 0 ? 500.0 * 500 / (2 * 980) : Math.log1p(drag * 500 * 500 / 980) / (2 * drag);
        assertThat(thrown("angle=90 air=" + air).peak()).isBetween(exact - 500.0 / 120, exact);
    }

    @Test
    void theAirIsOnlyANameForTheDrag() {
        Settings thick = Settings.DEFAULTS.with(Launch.AIR, "thick");
        assertThat(thick).isEqualTo(Settings.DEFAULTS.with(Launch.DRAG, 0.008));
        assertThat(thick.with(Launch.AIR, "none")).isEqualTo(Settings.DEFAULTS);
        assertThat(thick.with(Launch.DRAG, 0.005).get(Launch.AIR)).isEqualTo("custom");
        assertThat(thrown("drag=0.005 air=custom").states())
                .isEqualTo(thrown("drag=0.005").states());
    }

    @Test
    void aRunThatWasSavedWithOnlyADragKeepsIt() {
        Recording saved = Replay.read("use=launch\nset.0.drag=0.005").recording();
        assertThat(saved.latest().get(Launch.DRAG)).isEqualTo(0.005);
        assertThat(Recording.read(Launch.SPEC, saved.write())).isEqualTo(saved);
    }

    @Test
    void theThickestAirNeverThrowsTheBallBack() {
        assertThat(thrown("speed=20000 drag=10 mass=0.001 height=100").states()).allMatch(ball -> ball.vx() >= 0);
    }
}
