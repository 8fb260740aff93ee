package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.Game;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.code.CodeEditor;
import hangtime.ui.studio.StudioView;
import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GameCodeWindowTest extends WindowTest {
    @Test
    void theSlidersBecomeCodeThatPlaysInTheLevelOnceItIsRun() throws IOException {
        openLessons("# One");
        settle();
        click("#my-game");
        settle();
        StudioPresenter studio = ((StudioView) find(".studio")).presenter();
        interact(() -> studio.change(studio.game().withController(Game.Controller.CODE)));
        settle();

        click(".code-pane .offer .main");
        settle();
        assertThat(((CodeEditor) find(".code-editor")).code())
                .contains("void step(")
                .isEqualTo(studio.game().code());
        assertThat(studio.code().isLoaded()).isFalse();

        click(".code-pane .run");
        await(() -> studio.code().isLoaded());
        settle();
        press(KeyCode.SPACE);
        await(() -> experiment(find(".studio")).runners().get(0).state().vy() < 0);
        release(KeyCode.SPACE);

        assertThat(studio.code().troubles()).isEmpty();
    }
}
