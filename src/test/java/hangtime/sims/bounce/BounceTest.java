package hangtime.sims.bounce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.sims.Trial;
import org.junit.jupiter.api.Test;

class BounceTest {
    private static Trial<BouncingBall> dropped(String setup) {
        return Trial.of(Bounce.SPEC, setup, "", 60);
    }

    @Test
    void theDefaultBallRestsInStep742() {
        assertThat(dropped("").landing()).isCloseTo(742, within(1));
    }

    @Test
    void aRestSpeedBelowOneStepOfGravityIsNeverReached() {
        assertThat(dropped("rate=30 rest-speed=5").states()).noneMatch(BouncingBall::onGround);
    }

    @Test
    void aCoarseStepRestsWithTheDefaultRestSpeed() {
        assertThat(dropped("rate=30").landing() / 30.0).isCloseTo(5.4, within(0.05));
    }

    @Test
    void aBounceKeepsTheSquareOfTheRestitutionInHeight() {
        assertThat(dropped("rate=1000").from(800).peak()).isCloseTo(300 * 0.8 * 0.8, within(1.0));
    }

    @Test
    void aBallWithNoReboundRestsWhateverTheRestSpeed() {
        assertThat(dropped("restitution=0 rest-speed=0").last())
                .isEqualTo(new BouncingBall(0, 0, 0, 0, BouncingBall.Phase.RESTING, 0));
    }
}
