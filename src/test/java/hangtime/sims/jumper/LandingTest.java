package hangtime.sims.jumper;

import static hangtime.sims.jumper.JumperTest.jumps;
import static hangtime.sims.jumper.JumperTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.sims.Trial;
import hangtime.sims.jumper.controller.JumperState;
import org.junit.jupiter.api.Test;

/** Each deliberately faulty landing shows the symptom that it is there to teach. */
class LandingTest {
    @Test
    void aFaultInTheMoveTakesThePlaceOfAFaultyLanding() {
        assertThat(JumperTest.play("fault=whole-pixels landing=skip-position", "0:+right")
                        .states())
                .isEqualTo(JumperTest.play("fault=whole-pixels", "0:+right").states());
    }

    @Test
    void skippingThePositionSinksIntoTheFloor() {
        Trial<JumperState> run = play("landing=skip-position", "0:+jump");
        assertThat(run.at(120).height()).isNegative();
        assertThat(run.last().height()).isLessThan(run.at(120).height());
    }

    @Test
    void skippingTheVelocityLeavesALedgeAtTopSpeed() {
        assertThat(play("landing=skip-velocity level=ledge", "2:+right").states())
                .filteredOn(state -> !state.onGround())
                .isNotEmpty()
                .allMatch(state -> state.vy() == 900);
    }

    @Test
    void skippingTheGroundedFlagAllowsOnlyOneJump() {
        String twice = "0:+jump 1:-jump 2:+jump";
        assertThat(jumps(play("landing=skip-grounded", twice).states())).isEqualTo(1);
        assertThat(jumps(play("landing=correct", twice).states())).isEqualTo(2);
    }

    @Test
    void wholePixelsRunFastToTheLeftAndNotAtAllToTheRight() {
        assertThat(play("landing=whole-pixels run-speed=30", "0:+left").at(120).x())
                .isEqualTo(400 - 120);
        assertThat(play("landing=whole-pixels run-speed=30", "0:+right").at(120).x())
                .isEqualTo(400);
    }
}
