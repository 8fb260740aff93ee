package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Picture;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Settings;
import hangtime.game.JumpArc;
import hangtime.game.StudioLevels;
import hangtime.io.tiled.TiledWriter;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.LayeredCanvas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class StudioWindowTest extends WindowTest {
    private void openStudio() throws IOException {
        openLessons("# One");
        enterStudio();
    }

    private void enterStudio() {
        settle();
        click("Playground");
        click("Jump studio");
        settle();
    }

    private Experiment<?> game() {
        return experiment(find(".studio"));
    }

    private void choose(String menu, String item) {
        MenuButton button = (MenuButton) find("#studio-" + menu);
        interact(() -> {
            button.show();
            button.hide();
            button.getItems().stream()
                    .filter(any -> item.equals(any.getText()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
        settle();
    }

    @Test
    void draggingTheTopOfTheArcRaisesTheJumpAndOneUndoPutsItBack() throws IOException {
        openStudio();
        Node scene = find(".scene");
        Area area = ((LayeredCanvas) scene).area();
        Camera camera = new JumperPainter()
                .aim(
                        new Picture<>(
                                new Experiment<>(JumperSpec.SPEC, Settings.DEFAULTS, Lane.SINGLE),
                                Scale.PIXELS,
                                Set.of(),
                                ((SimView<?>) find(".sim-card"))
                                        .presenter()
                                        .picture()
                                        .guides(),
                                false,
                                false),
                        area);
        double magnified = scene.getLayoutBounds().getWidth() / area.width();
        // The top is 47 steps of running from the start.
        double x = camera.x(400 + 260 * 47 / 120.0) * magnified;

        drag(scene.localToScreen(x, camera.y(137) * magnified), MouseButton.PRIMARY)
                .dropTo(scene.localToScreen(x, camera.y(200) * magnified));
        assertThat(JumpArc.of(game().settings()).apex().height()).isCloseTo(200, within(3.0));

        click("#undo");
        assertThat(game().settings()).isEqualTo(Settings.DEFAULTS);
    }

    @Test
    void theRouteThatTheSearchFindsCanBeWatchedToTheFlag() throws IOException {
        openStudio();
        choose("level", "Tower");
        awaitText("found a way");
        click(".watch");
        settle();

        assertThat(game().runners().get(0).run().trace())
                .anyMatch(sample -> ((JumperState) sample.state())
                        .box()
                        .overlaps(StudioLevels.TOWER.level().goal().orElseThrow()));

        enter(find("#value-jump-height"), "20");
        awaitText("found no way");
        assertThat(textOf(find(".reach-bar"))).contains("Watch the nearest miss");
    }

    @Test
    void twoDesignsRunOnTheSameRecordedInput() throws IOException {
        openStudio();
        click(".scene");
        press(KeyCode.SPACE);
        play(2);
        release(KeyCode.SPACE);
        choose("compare", "With Moon");

        assertThat(game().trails().stream()
                        .map(trail -> Math.round(trail.flight().peak())))
                .contains(137L, 258L);
    }

    @Test
    void aPaintedLevelAndADesignAreStillThereAfterARestart() throws IOException {
        openStudio();
        enter(find("#value-jump-height"), "99");
        click("Edit the level");
        click(".level-editor .level-map");
        push(KeyCode.RIGHT).push(KeyCode.DIGIT2).push(KeyCode.SPACE);
        click("Edit the level");
        Settings left = game().settings();
        assertThat(LevelText.write(left.get(JumperSpec.LEVEL))).contains(".#=.");

        restart();
        enterStudio();
        assertThat(game().settings().get(JumperSpec.LEVEL)).isEqualTo(left.get(JumperSpec.LEVEL));
        assertThat(game().settings().get(JumperSpec.JUMP_HEIGHT)).isEqualTo(99);
    }

    @Test
    void aPaintedLevelIsNotReplacedWithoutAsking() throws IOException {
        openStudio();
        click("Edit the level");
        click(".level-editor .level-map");
        MenuButton levels = (MenuButton) find("#studio-level");
        interact(() -> {
            levels.show();
            levels.hide();
        });
        Platform.runLater(() -> levels.getItems().get(0).fire());
        layOut();
        assertThat(textOf(front().getScene().getRoot())).contains("has not been saved");
        interact(() -> ((Button) find("Cancel")).fire());
        click("Edit the level");

        assertThat(game().settings().get(JumperSpec.LEVEL)).isInstanceOf(TileLevel.class);
    }

    @Test
    void anOpenMapIsReadAgainWhenItsFileChanges() throws IOException {
        Path file = folder.resolve("mine.tmx");
        TiledWriter.write(StudioLevels.MEADOW.level(), BodySize.USUAL, file);
        openLessons("# One");
        interact(() -> notebook.setPreference("studio-map", file.toString()));
        enterStudio();
        await(() -> game().settings().get(JumperSpec.LEVEL).width()
                == StudioLevels.MEADOW.level().width());

        Files.writeString(file, "<map");
        awaitText("mine.tmx:");
        TiledWriter.write(StudioLevels.TOWER.level(), BodySize.USUAL, file);
        await(() -> game().settings().get(JumperSpec.LEVEL).width()
                == StudioLevels.TOWER.level().width());
    }
}
