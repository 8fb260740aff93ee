package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Experiment;
import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.studio.StudioPresenter;
import hangtime.ui.studio.StudioView;
import java.io.IOException;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PlayTesterWindowTest extends WindowTest {
    private static final Settings TOO_HIGH =
            Settings.DEFAULTS.with(JumperSpec.LEVEL, LevelText.read("....|....|...G|" + "..##|".repeat(4) + "S.##"));

    private void choose(String item) {
        MenuButton menu = (MenuButton) find(".reach-bar .changes");
        interact(() -> menu.getItems().stream()
                .filter(any -> item.equals(any.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    @Test
    void aSuggestionIsWatchedWithoutChangingTheGameAndThenTaken() throws IOException {
        openLessons("# One");
        settle();
        click("My game");
        StudioPresenter studio = ((StudioView) find(".studio")).presenter();
        interact(() -> studio.change(TOO_HIGH));
        awaitText("reachable with a jump 24 px higher");
        Experiment<?> scene = experiment(find(".studio"));

        choose("Watch it with a jump 24 px higher");
        play(2);

        assertThat(((JumperState) scene.runners().get(0).state()).tally().finished())
                .isTrue();
        assertThat(studio.settings()).isEqualTo(TOO_HIGH);

        press(KeyCode.LEFT);
        play(0.1);
        release(KeyCode.LEFT);

        assertThat(scene.settings())
                .as("the student's own keys play the student's own jump")
                .isEqualTo(TOO_HIGH);

        choose("Give my game a jump 24 px higher");
        awaitText("found a way");

        assertThat(studio.settings().get(JumperSpec.JUMP_HEIGHT)).isEqualTo(164);
    }
}
