package hangtime.sims.launch;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Picture;
import hangtime.draw.RunTable;
import hangtime.engine.Assignment;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.text.Scale;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LegendTest {
    @Test
    void theAirIsNamedOnceAndInWords() {
        Experiment<Ball> experiment = new Experiment<>(Launch.SPEC, Settings.DEFAULTS, Lane.SINGLE);
        for (double drag : List.of(0.0, 0.0005, 0.003)) {
            experiment.change(List.of(Assignment.of(Launch.DRAG, drag)));
            experiment.launch(Script.EMPTY);
            for (int step = 0; step < 2000; step++) {
                experiment.playback().stepForward();
            }
        }
        RunTable<Ball> table =
                new Legend(new Picture<>(experiment, Scale.PIXELS, Set.of(), List.of(), false, false)).table();

        assertThat(table.entries().stream().map(table::name))
                .contains("Earth, no air", "Earth, thin air", "Earth, drag 0.003 kg/px");
    }
}
