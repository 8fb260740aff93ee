package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Flight;
import hangtime.engine.Motion;
import hangtime.engine.Spec;
import hangtime.sims.bounce.Bounce;
import hangtime.sims.fall.Fall;
import hangtime.sims.framerate.FrameRate;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.launch.Launch;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactCurveTest {
    private static <S extends Motion> Optional<DoubleUnaryOperator> curve(Spec<S> spec, String setup, String input) {
        return spec.explainer()
                .exactHeight(Flight.of("", Trial.of(spec, setup, input, 2).samples(), true)
                        .firstTrip()
                        .samples());
    }

    private static void assertHeight(Spec<?> spec, String setup, String input, double seconds, double height) {
        assertThat(curve(spec, setup, input).orElseThrow().applyAsDouble(seconds))
                .isCloseTo(height, within(0.01));
    }

    @Test
    void aThrowIsAParabolaAndInSpaceALine() {
        double up = 500 * Math.sin(Math.PI / 3);
        assertHeight(Launch.SPEC, "", "", up / 980, 95.66);
        assertHeight(Launch.SPEC, "moon height=10", "", up / 162, 588.70);
        assertHeight(Launch.SPEC, "space", "", 2, 2 * up);
    }

    @Test
    void aDropFollowsItsKindOfAir() {
        assertHeight(Fall.SPEC, "air=none", "", 2, 2520 - 490 * 4);
        assertHeight(Fall.SPEC, "", "", 2, 2520 - (900 * 2 - 900.0 * 900 / (2 * 980)));
        assertHeight(
                Fall.SPEC,
                "air=drag mass=4",
                "",
                2,
                2520 - 1800.0 * 1800 / 980 * Math.log(Math.cosh(980.0 * 2 / 1800)));
        assertHeight(Fall.SPEC, "air=drag space", "", 2, 2520);
    }

    @Test
    void eachBounceKeepsTheSquareOfTheRestitutionInHeight() {
        double drop = Math.sqrt(2 * 300.0 / 980);
        assertHeight(Bounce.SPEC, "", "", drop * 1.8, 300 * 0.64);
        assertHeight(Bounce.SPEC, "", "", drop * (1 + 1.6 + 0.64), 300 * 0.64 * 0.64);
        assertHeight(Bounce.SPEC, "", "", 20, 0);
    }

    @Test
    void aJumpReachesItsDesignedHeightAndFallsFaster() {
        for (Spec<?> spec : List.of(JumperSpec.SPEC, FrameRate.SPEC)) {
            assertHeight(spec, "", "0:+jump", 0.4, 140);
            assertHeight(spec, "", "0:+jump", 0.6, 140 - 2800 * 0.2 * 0.2 / 2);
        }
    }

    @Test
    void aCutJumpGoesOnFromItsReducedSpeed() {
        double kept = 525 * 0.45;
        assertHeight(JumperSpec.SPEC, "", "0:+jump 0.1:-jump", 0.1 + kept / 1750, 61.25 + kept * kept / 3500);
    }

    @ParameterizedTest
    @CsvSource({
        "launch, drag=0.01, ''",
        "jumper, bob, 0:+jump",
        "jumper, ceiling=120, 0:+jump",
        "jumper, level=ledge, 0:+right",
        "jumper, air-jumps=1, 0:+jump 0.1:-jump 0.2:+jump",
        "frame-rate, '', 0:+jump 0.1:-jump"
    })
    void thereIsNoCurveWhereThereIsNoFormula(String simulator, String setup, String input) {
        assertThat(curve(Catalog.find(simulator).spec(), setup, input)).isEmpty();
    }
}
