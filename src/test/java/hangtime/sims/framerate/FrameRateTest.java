package hangtime.sims.framerate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Script;
import hangtime.engine.Spec;
import hangtime.sims.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameRateTest {
    /** The peaks at 30, 60, 120 and 144 fps. */
    private static double[] peaks(String setup, String input) {
        Spec<HopState> spec = FrameRate.SPEC;
        return spec.lanes().stream()
                .map(lane -> spec.apply(Trial.settings(spec, setup), lane.assignments()))
                .mapToDouble(settings -> Trial.of(spec, settings, Script.parse(input, spec.controls()), 2)
                        .last()
                        .peak())
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "semi-implicit, 128.3, 134.2, 137.1, 137.6",
        "explicit, 151.7, 145.8, 142.9, 142.4",
        "trapezoid, 140, 140, 140, 140"
    })
    void aVariableStepPeaksAsTheReferenceSays(String integrator, double at30, double at60, double at120, double at144) {
        assertThat(peaks("step=variable integrator=" + integrator, "0:+jump"))
                .containsExactly(new double[] {at30, at60, at120, at144}, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"0:+jump, 137.08", "0:+jump 0:-jump, 27.05", "0:+jump 0.1:-jump, 75.49"})
    void aFixedStepGivesEveryComputerTheEarthJump(String input, double peak) {
        assertThat(peaks("", input)).containsExactly(new double[] {peak, peak, peak, peak}, within(0.05));
    }

    @Test
    void cuttingEveryFrameShortensATapMoreOnAFasterScreen() {
        double[] peaks = peaks("step=variable cut=every-frame", "0:+jump 0:-jump");
        assertThat(new double[] {peaks[0], peaks[1], peaks[3]}).containsExactly(new double[] {13, 8, 4}, within(0.6));
    }
}
