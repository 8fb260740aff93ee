package hangtime.sims.fall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FallTest {
    private static Trial<Crate> dropped(String setup) {
        return Trial.of(Fall.SPEC, setup, "", 20);
    }

    @Test
    void theDefaultCrateReachesTheCapInStep111AndLandsInStep391() {
        Trial<Crate> crate = dropped("");
        assertThat(crate.at(110).vy()).isLessThan(900);
        assertThat(crate.at(111).vy()).isEqualTo(900);
        assertThat(crate.landing()).isCloseTo(391, within(1));
    }

    @Test
    void withNoAirTheDropIsATriangularNumberOfSteps() {
        assertThat(dropped("air=none").at(200).height())
                .isCloseTo(2520 - 980.0 * 200 * 201 / 2 / (120 * 120), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1, 900", "4, 1800", "0.01, 90"})
    void terminalSpeedGrowsWithTheRootOfMass(String mass, double terminal) {
        assertThat(dropped("air=drag height=1000000 mass=" + mass).last().vy()).isCloseTo(terminal, within(0.05));
    }

    @Test
    void dragApproachesItsLimitAsAHyperbolicTangent() {
        assertThat(dropped("air=drag").at(120).vy()).isCloseTo(900 * Math.tanh(980.0 / 900), within(3.0));
    }

    @ParameterizedTest
    @CsvSource({"cap, 205", "none, 0"})
    void onlyAnUncappedCrateTunnelsThroughAThinPlatform(String air, double restsAt) {
        assertThat(dropped("size=4 platform=4 platform-height=205 air=" + air).last())
                .isEqualTo(new Crate(restsAt, 0, true));
    }
}
