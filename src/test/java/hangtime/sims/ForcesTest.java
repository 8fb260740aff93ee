package hangtime.sims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Forces;
import hangtime.engine.Motion;
import hangtime.engine.Sample;
import hangtime.engine.Spec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.launch.Launch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForcesTest {
    @ParameterizedTest
    @CsvSource({
        "launch, '', ''",
        "launch, drag=0.01 mass=2 height=500, ''",
        "launch, drag=10 mass=0.001 height=50, ''",
        "fall, '', ''",
        "fall, air=none, ''",
        "fall, air=drag mass=4, ''",
        "fall, air=drag mass=0.001 max-fall=100, ''",
        "bounce, '', ''",
        "bounce, rate=30, ''",
        "frame-rate, '', 0:+jump",
        "jumper, '', 0:+jump",
        "jumper, level=ledge, 0:+right",
        "jumper, bob, 0:+jump 0:+right",
        "jumper, ninja, 0:+jump 0:+left 0.5:-left",
        "jumper, celeste, 0:+jump 0:+right",
        "jumper, '', 0:+flip 1.5:+jump"
    })
    void theForcesAddUpToTheChangeInVelocity(String simulator, String setup, String input) {
        assertSecondLaw(Catalog.find(simulator).spec(), setup, input);
    }

    private static <S extends Motion> void assertSecondLaw(Spec<S> spec, String setup, String input) {
        List<Sample<S>> run = Trial.of(spec, setup, input, 3).samples();
        int checked = 0;
        for (int i = 1; i < run.size(); i++) {
            Sample<S> now = run.get(i - 1);
            Sample<S> next = run.get(i);
            if (!isSudden(now, next)) {
                Forces forces = spec.explainer().forces(now);
                double dt = next.time() - now.time();
                assertThat(forces.ax())
                        .as("ax in step %d", i)
                        .isCloseTo((next.state().vx() - now.state().vx()) / dt, within(1e-3));
                assertThat(forces.ay())
                        .as("ay in step %d", i)
                        .isCloseTo((next.state().vy() - now.state().vy()) / dt, within(1e-3));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(run.size() - 10);
    }

    /** Presses and collisions change the velocity at once, and have no arrow. */
    private static boolean isSudden(Sample<?> now, Sample<?> next) {
        return !now.buttons().held().equals(next.buttons().held())
                || now.state().onGround() != next.state().onGround()
                || (now.state().height() > 0 && next.state().height() == 0)
                || (Math.abs(now.state().vx()) > 100 && next.state().vx() == 0 && next.state() instanceof JumperState);
    }

    @Test
    void twoKilogramsOnEarthWeighNineteenPointSixNewtons() {
        Forces forces = Launch.SPEC
                .explainer()
                .forces(Trial.of(Launch.SPEC, "mass=2", "", 0).samples().get(0));
        assertThat(forces.pushes()).extracting(Forces.Push::name).containsExactly("weight");
        assertThat(forces.newtons(forces.pushes().get(0))).isCloseTo(19.6, within(1e-9));
    }
}
