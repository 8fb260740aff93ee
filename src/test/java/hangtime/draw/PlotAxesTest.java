package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.Trial;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlotAxesTest {
    private final Experiment<Ball> ball = new Experiment<>(Launch.SPEC, Settings.DEFAULTS, Lane.SINGLE);
    private final PlotAxes<Ball> axes = new PlotAxes<>();

    /** The top of the height plot, less its margin of 8%. */
    private double top() {
        return axes.fit(ball, List.of(Launch.SPEC.readout("height")), new Area(0, 0, 700, 150))
                        .get(0)
                        .high()
                / 1.08;
    }

    @Test
    void axesThatAreKeptFollowEachNewThrowAndGhost() {
        assertThat(top()).isCloseTo(93.86, within(0.05));
        ball.change(Trial.assignments(Launch.SPEC, "moon"));
        assertThat(top()).isCloseTo(576.90, within(0.05));

        ball.launch(Script.EMPTY);
        ball.pin();
        ball.change(Trial.assignments(Launch.SPEC, "earth"));
        assertThat(top()).isCloseTo(576.90, within(0.05));
        ball.unpinAll();
        assertThat(top()).isCloseTo(93.86, within(0.05));
    }
}
