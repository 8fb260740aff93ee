package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.Game;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.code.CodeEditor;
import hangtime.ui.studio.StudioView;
import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class GameCodeWindowTest extends WindowTest {
    private StudioPresenter startFromTheSliders() throws IOException {
        openLessons("# One");
        settle();
        click("#my-game");
        settle();
        StudioPresenter studio = ((StudioView) find(".studio")).presenter();
        interact(() -> studio.change(studio.game().withController(Game.Controller.CODE)));
        settle();

        click(".code-pane .offer .main");
        await(() -> studio.code().isLoaded());
        settle();
        return studio;
    }

    @Test
    void theSlidersBecomeCodeThatPlaysInTheLevel() throws IOException {
        StudioPresenter studio = startFromTheSliders();
        assertThat(((CodeEditor) find(".code-editor")).code())
                .contains("void step(")
                .isEqualTo(studio.game().code());

        press(KeyCode.SPACE);
        await(() -> experiment(find(".studio")).runners().get(0).state().vy() < 0);
        release(KeyCode.SPACE);

        assertThat(studio.code().troubles()).isEmpty();
    }

    @Test
    void theNoteThatTheCodeHasChangedNeitherCoversItNorMovesIt() throws IOException {
        startFromTheSliders();
        CodeArea area = (CodeArea) find(".code-area");
        Bounds before = area.localToScene(area.getLayoutBounds());
        interact(() -> area.appendText("int more;"));
        layOut();

        Label status = (Label) find(".code-pane .status");
        assertThat(status.getText()).isEqualTo("Changed since you ran it");
        assertThat(area.localToScene(area.getLayoutBounds())).isEqualTo(before);
        assertThat(status.localToScene(status.getLayoutBounds()).intersects(before))
                .isFalse();
    }

    @Test
    void aRunTakesTheKeyboardUnlessTheStudentHasGoneBackToTheCode() throws IOException {
        StudioPresenter studio = startFromTheSliders();
        CodeArea area = (CodeArea) find(".code-area");
        click(area);
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        await(() -> studio.code().runs() == 2);
        assertThat(find(".sim-card").isFocusWithin()).isTrue();

        interact(area::requestFocus);
        // Both fall in one turn of the window's thread, so the run cannot start between them.
        interact(() -> {
            studio.code().run();
            area.appendText("//mi");
        });
        await(() -> studio.code().runs() == 3);
        write("ne");
        assertThat(studio.game().code()).endsWith("//mine");

        interact(() -> {
            studio.code().run();
            area.fireEvent(new MouseEvent(
                    MouseEvent.MOUSE_PRESSED,
                    0,
                    0,
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null));
        });
        await(() -> studio.code().runs() == 4);
        assertThat(area.isFocused()).isTrue();
    }
}
