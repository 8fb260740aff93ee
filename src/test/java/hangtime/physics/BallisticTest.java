package hangtime.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BallisticTest {
    @ParameterizedTest
    @CsvSource({
        "-100, 0, 0",
        "-100, 1, 50",
        "-100, 1.5, 25",
        "-100, 2, -50",
        "-100, 3, -250",
        "100, 1, -175",
        "500, 1, -200"
    })
    void itRisesUnderOneGravityAndFallsUnderAnotherUpToTheCap(double vy, double seconds, double rise) {
        assertThat(new Ballistic(100, 200, 200).rise(vy, seconds)).isCloseTo(rise, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-30, 0, 30})
    void withNoGravityTheSpeedStaysAsItIs(double vy) {
        assertThat(Ballistic.under(0).rise(vy, 2)).isCloseTo(-2 * vy, within(1e-9));
    }
}
