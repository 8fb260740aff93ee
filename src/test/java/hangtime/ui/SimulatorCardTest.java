package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.draw.Instrument;
import hangtime.draw.Painter;
import hangtime.engine.Motion;
import hangtime.engine.Settings;
import hangtime.sims.Catalog;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.ControlHelp.Line;
import hangtime.ui.sim.SimView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class SimulatorCardTest extends WindowTest {
    private static final String JUMPER = """
            ```sim
            use: jumper
            set: {jump-cut: 1}
            buttons: [earth, moon]
            controls: [jump-height, level]
            ```

            ```journal
            id: thoughts
            ask: Well?
            ```
            """ + "\nMore to read.\n".repeat(60);

    @Test
    void spaceAndTheArrowsPlayWithoutScrollingThePage() throws IOException {
        openLessons(JUMPER);
        settle();
        click(".scene");
        press(KeyCode.RIGHT, KeyCode.SPACE, KeyCode.DOWN);
        play(0.25);

        assertThat(body().x()).isCloseTo(400 + 260 * 0.25, within(260 / 120.0 + 0.01));
        assertThat(body().onGround()).isFalse();
        assertThat(page().getVvalue()).isZero();
    }

    @Test
    void soundIsOffUntilAskedForAndThenOnInEveryJumperCardAndAfterARestart() throws IOException {
        openLessons(
                "```sim\n{id: a, use: jumper}\n```\n```sim\n{id: b, use: jumper}\n```\n```sim\n{id: c, use: launch}\n```\n");
        settle();
        assertThat(soundToggles()).containsExactly(false, false);
        click(".sound-toggle");
        assertThat(soundToggles()).containsExactly(true, true);
        restart();
        settle();
        assertThat(soundToggles()).containsExactly(true, true);
    }

    private List<Boolean> soundToggles() {
        return page().lookupAll(".sound-toggle").stream()
                .filter(Node::isVisible)
                .map(toggle -> ((ToggleButton) toggle).isSelected())
                .toList();
    }

    @Test
    void anArrowThatTheCardHasNoUseForScrollsThePageAndLeavesTheFocus() throws IOException {
        openLessons("```sim\nuse: launch\ncontrols: [air]\n```\n" + "\nMore to read.\n".repeat(60));
        settle();
        click(".scene");
        push(KeyCode.RIGHT).push(KeyCode.DOWN);

        assertThat(page().getVvalue()).isPositive();
        assertThat(find(".scene").isFocused()).isTrue();
    }

    @Test
    void onASlideAGamePassesOnTheArrowsThatItDoesNotUse() throws IOException {
        openLessons("```sim\nuse: frame-rate\n```");
        close();
        open(course.files(), true);
        await(() -> front().isFullScreen() && front().getScene().lookup(".sim-foot") != null);
        Node scene = find(".scene");
        List<KeyCode> passedOn = new ArrayList<>();
        interact(() -> {
            scene.getParent().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
                passedOn.add(event.getCode());
                event.consume();
            });
            scene.requestFocus();
        });
        push(KeyCode.UP).push(KeyCode.DOWN).push(KeyCode.RIGHT);

        assertThat(passedOn).containsExactly(KeyCode.DOWN, KeyCode.RIGHT);
    }

    @Test
    void everyLineFitsTheFootOfTheNarrowestCardWithoutChangingItsHeight() throws IOException {
        openLessons(JUMPER);
        settle();
        SimView<?> card = (SimView<?>) find(".sim-card");
        interact(() -> card.setMaxWidth(Painter.MIN_WIDTH));
        layOut();
        Region foot = (Region) find(".sim-foot");
        double height = foot.getHeight();
        assertThat(foot.getWidth()).isLessThanOrEqualTo(Painter.MIN_WIDTH);
        assertThat(height).isLessThan(45);
        assertThat(textOf(foot)).contains("A D");

        Node slider = find(".control .slider");
        interact(slider::requestFocus);
        layOut();
        assertThat(textOf(foot)).contains(JumperSpec.JUMP_HEIGHT.explanation()).doesNotContain("A D");
        assertThat(slider.getAccessibleHelp()).isEqualTo(JumperSpec.JUMP_HEIGHT.explanation());

        interact(() -> Stream.concat(
                        Stream.of(Instrument.values()).map(Line::of),
                        Catalog.all().stream()
                                .flatMap(one -> one.spec().parameters().stream())
                                .map(Line::of))
                .forEach(line -> {
                    card.presenter().help().enter(line);
                    stage.getScene().getRoot().layout();
                    assertThat(textOf(foot)).contains(line.text());
                    assertThat(foot.getHeight()).isEqualTo(height);
                }));
    }

    @Test
    void theSameKeysTypeNormallyInTheJournal() throws IOException {
        openLessons(JUMPER);
        settle();
        click(".scene");
        click(".text-area");
        write("a c").push(KeyCode.LEFT).write("b");
        play(0.2);

        assertThat(((TextArea) find(".text-area")).getText()).isEqualTo("a bc");
        assertThat(experiment(page()).runners().get(0).run().script().edges()).isEmpty();
    }

    @Test
    void aHeldKeyIsLetGoWhenTheWindowLosesFocus() throws IOException {
        openLessons(JUMPER);
        click(".scene");
        press(KeyCode.RIGHT);
        play(0.1);
        assertThat(body().vx()).isEqualTo(260);

        // The headless platform never takes the focus away, so this delivers what a window manager would.
        interact(() -> com.sun.javafx.stage.WindowHelper.setFocused(stage, false));
        play(0.1);

        assertThat(body().vx()).isZero();
    }

    @Test
    void theOnScreenJumpButtonCanBeHeld() throws IOException {
        openLessons("```sim\nuse: jumper\n```");
        moveTo(".pad-jump").press(MouseButton.PRIMARY);
        play(0.11);
        release(MouseButton.PRIMARY);
        settle();

        // Held for a little over 0.1 s, so between the reference jumps for 0.1 s and 0.2 s.
        assertThat(experiment(page()).bestPeak()).isBetween(75.49, 109.98);
    }

    @Test
    void changingWorldKeepsTheLessonsOwnSettings() throws IOException {
        openLessons(JUMPER);
        click(".scene");
        push(KeyCode.G).push(KeyCode.SPACE);
        settle();

        assertThat(experiment(page()).bestPeak()).isCloseTo(257.59, within(0.05));
    }

    @Test
    void aBadValueIsExplainedBesideItsFieldAndChangesNothing() throws IOException {
        openLessons(JUMPER);
        Node field = find("#value-jump-height");
        Settings before = experiment(page()).settings();

        enter(field, "high");
        assertThat(textOf(field.getParent().getParent())).contains("\"high\" is not a number");
        enter(field, "99999");
        assertThat(textOf(field.getParent().getParent())).contains("out of range", "10000 px");
        assertThat(experiment(page()).settings()).isEqualTo(before);

        enter(field, "87,5 px");
        assertThat(textOf(field.getParent().getParent())).doesNotContain("out of range");
        assertThat(experiment(page()).settings().get(JumperSpec.SPEC.parameter("jump-height")))
                .isEqualTo(87.5);
    }

    @Test
    void aSceneOutOfViewIsNotStepped() throws IOException {
        openLessons("```sim\nuse: launch\npreset: moon\nautoplay: true\n```\n" + "\nMore to read.\n".repeat(60));
        play(0.5);
        interact(() -> page().goTo(40));
        settle();

        assertThat(experiment(page()).isMoving()).isTrue();
        assertThat(experiment(page()).runners().get(0).run().now().time()).isLessThan(0.6);
    }

    private Motion body() {
        return experiment(page()).runners().get(0).state();
    }

    @Test
    void aLongNumberFitsItsField() throws IOException {
        openLessons("```sim\nuse: orbit\ncontrols: [gm]\n```");
        settle();
        TextField field = (TextField) find("#value-gm");
        assertThat(field.getText()).hasSizeGreaterThan(7);
        assertThat(field.lookup("Text").getLayoutBounds().getWidth())
                .isLessThan(field.getWidth()
                        - field.getInsets().getLeft()
                        - field.getInsets().getRight());
    }
}
