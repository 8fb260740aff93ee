package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.sims.Trial;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import hangtime.sims.launch.LaunchPainter;
import hangtime.text.Scale;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    private static String after(String setup, int steps) {
        Experiment<Ball> experiment = new Experiment<>(Launch.SPEC, Trial.settings(Launch.SPEC, setup), Lane.SINGLE);
        for (int i = 0; i < steps; i++) {
            experiment.playback().stepForward();
        }
        return Description.of(
                new Picture<>(experiment, Scale.PIXELS, Set.of(), List.of(), false, false), new LaunchPainter());
    }

    @Test
    void aFinishedThrowGivesItsPeakTimeAndRange() {
        assertThat(after("", 200)).contains("rose to 93.9 px", "after 0.88 s", "220.8 px from where it began");
    }

    @Test
    void aThrowLongerThanTheTraceIsDescribedWhole() {
        // It is up for 2 × 3100 / 62 = 100 s, less the step that stepping loses.
        assertThat(after("pluto speed=3100 angle=90", 13_000)).containsPattern("after (99\\.99|100\\.00) s");
    }

    @Test
    void aLevelDriftIsNotCalledAFall() {
        assertThat(after("space angle=0 height=50", 10)).contains("50.0 px, neither rising nor falling");
    }
}
