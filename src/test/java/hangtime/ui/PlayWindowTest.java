package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.studio.StudioView;
import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PlayWindowTest extends WindowTest {
    @Test
    void aLevelIsPlayedToItsFlagAndTheWindowGoesWithItsStudent() throws IOException {
        openLessons("# One");
        settle();
        click("My game");
        StudioPresenter studio = ((StudioView) find(".studio")).presenter();
        interact(() -> studio.change(studio.settings().with(JumperSpec.LEVEL, LevelText.read(".|.|.|.SoG|####"))));
        click("Play");
        assertThat(front()).isNotSameAs(stage);

        press(KeyCode.RIGHT);
        play(1.5);
        release(KeyCode.RIGHT);
        assertThat(textOf(find(".play-card"))).contains("Level complete!", "1 / 1");
        assertThat(studio.game().bestIn(studio.stage())).isPresent();
        push(KeyCode.ESCAPE);
        assertThat(front()).isSameAs(stage);

        click("Play");
        assertThat(front()).isNotSameAs(stage);
        interact(workspace::askWho);
        layOut();
        assertThat(front()).isSameAs(stage);
    }
}
