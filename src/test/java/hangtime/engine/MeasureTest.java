package hangtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Catalog;
import hangtime.sims.Trial;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasureTest {
    private static <S extends Motion> double read(Spec<S> spec, String setup, String input, String measure) {
        return spec.measure(measure)
                .read(Flight.forecast(spec, "", Trial.settings(spec, setup), Script.parse(input, spec.controls())));
    }

    @ParameterizedTest
    @CsvSource({
        "launch, '', '', peak, 93.86",
        "launch, moon, '', range, 1335.42",
        "fall, '', '', top-speed, 900",
        "fall, size=4 platform=4 platform-height=205, '', final-height, 205",
        "jumper, '', 0.5:+jump, peak, 137.08",
        "jumper, '', '', peak, 0",
        "launch, space angle=0 height=50, '', peak, 50"
    })
    void sizesMatchTheReferenceFigures(String simulator, String setup, String input, String measure, double value) {
        assertThat(read(Catalog.find(simulator).spec(), setup, input, measure)).isCloseTo(value, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "launch, '', '', airtime, 106",
        "bounce, '', '', rest-time, 742",
        "jumper, '', 0.5:+jump 1.5:-jump 2:+jump 2:-jump, airtime, 86",
        "jumper, '', 0.5:+jump, apex-time, 47.5",
        "jumper, '', '', airtime, 0"
    })
    void timesAreOfTheFirstTripOrTheWholeRun(
            String simulator, String setup, String input, String measure, double steps) {
        assertThat(120 * read(Catalog.find(simulator).spec(), setup, input, measure))
                .isCloseTo(steps, within(0.51));
    }

    @ParameterizedTest
    @ValueSource(strings = {"peak", "apex-time", "airtime", "range", "rest-time"})
    void aThrowIntoSpaceHasNoTopAndNoEnd(String measure) {
        assertThat(read(Launch.SPEC, "space", "", measure)).isInfinite();
    }

    @Test
    void theHeightAtAWallIsOnTheSteppedArcOrZeroOutOfReach() {
        Flight<Ball> run = Flight.forecast(Launch.SPEC, "", Settings.DEFAULTS, Script.EMPTY);
        double t = 101 / 250.0;
        double stepped = 500 * Math.sin(Math.PI / 3) * t - 490 * t * (t + 1.0 / 120);
        assertThat(Measure.<Ball>heightAt(101).read(run)).isCloseTo(stepped, within(0.01));
        assertThat(Measure.<Ball>heightAt(300).read(run)).isZero();
    }
}
