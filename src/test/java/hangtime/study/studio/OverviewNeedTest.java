package hangtime.study.studio;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.levels.LevelText;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class OverviewNeedTest {
    @Test
    void theMapGoesWhenTheLevelFitsAndStaysIfThatBroughtItBack() {
        OverviewNeed need = new OverviewNeed();
        Area view = new Area(0, 0, 100, 100);

        // The level is 96 px wide.
        assertThat(DoubleStream.of(1, 2, 1, 2, 1).mapToObj(zoom -> {
                    need.see(LevelText.read("...|S.G"), new Camera(0, 100, zoom), view, view);
                    return need.isNeeded();
                }))
                .containsExactly(false, true, false, true, true);
    }
}
