package hangtime.ui;

import static hangtime.study.Fixtures.PROJECT;
import static hangtime.study.Fixtures.STEP;
import static hangtime.study.Fixtures.WALK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Experiment;
import hangtime.ui.widgets.Scroller;
import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class ExerciseWindowTest extends WindowTest {

    private CodeArea editor(String exercise) {
        return (CodeArea) find(find(exercise), ".code-area");
    }

    private void setCode(String code) {
        interact(() -> editor("#right").replaceText(code));
    }

    private void openAndAgree(String code, String button) throws IOException {
        openLessons(PROJECT);
        settle();
        setCode(code);
        click(find("#right"), button);
        assertThat(textOf(find("#right"))).contains("Press Run to play").doesNotContain("Compiling", "Checking");
        click("I trust this course");
    }

    @Test
    void runPlaysTheCodeUnderTheStudentsKeysAndShowsWhatItPrints() throws IOException {
        openAndAgree(STEP + " if (buttons.right) { body.x = 123; System.out.println(\"went right\"); } }", ".run");
        awaitText("Keyboard on");
        press(KeyCode.RIGHT);
        await(() -> ((TextArea) stage.getScene().lookup(".console .text-area"))
                .getText()
                .contains("went right"));

        Experiment<?> playing = experiment(find("#right"));
        await(() -> playing.runners().get(0).state().x() == 123);
        assertThat(experiment(find("#right")).runners().get(1).state().x()).isGreaterThan(400);
    }

    @Test
    void aRunLeavesTheKeyboardWithSomeoneWhoHasTypedOn() throws IOException {
        openAndAgree(WALK, ".run");
        awaitText("Keyboard on");
        click(editor("#right"));
        Button run = (Button) find(find("#right"), ".run");
        interact(() -> {
            run.fire();
            editor("#right").appendText("//mi");
        });
        await(() -> !textOf(find("#right")).contains("Compiling"));
        write("ne");

        assertThat(editor("#right").getText()).isEqualTo(WALK + "//mine");
    }

    @Test
    void aRunLeavesTheKeyboardWithSomeoneWhoHasGoneOnToTheirNotes() throws IOException {
        openAndAgree(WALK, ".run");
        awaitText("Keyboard on");
        push(KeyCode.SHORTCUT, KeyCode.N).write("ask ");
        TextArea note = (TextArea) stage.getScene().getFocusOwner();
        Button run = (Button) find(find("#right"), ".run");
        setCode(WALK + "//again");
        interact(() -> {
            run.requestFocus();
            run.fire();
            note.requestFocus();
        });
        await(() -> !textOf(find("#right")).contains("Compiling"));
        write("why");

        assertThat(note.getText()).isEqualTo("ask why");
    }

    @Test
    void aFailedCheckCanBeReplayedAndUnfoldsTheSolution() throws IOException {
        openAndAgree(WALK.replace("RUN_SPEED", "260"), ".check");
        awaitText("only fits the example");
        assertThat(textOf(find("#right"))).contains("One solution");
        assertThat(textOf(find("#left")))
                .contains("when you have passed the exercise before")
                .doesNotContain("buttons.right");

        click(".replay");
        Experiment<?> replay = experiment(find("#right"));
        await(() -> replay.playback().lead().now().time() > 1.1);
        assertThat(replay.runners().get(0).state().x()).isCloseTo(400 + 260, within(0.01));
        assertThat(replay.runners().get(1).state().x()).isCloseTo(400 + 325, within(0.01));
    }

    @Test
    void theNextStepStartsFromTheStudentsOwnCodeAndAllOfItOutlastsARestart() throws IOException {
        String mine = WALK + " // mine";
        openAndAgree(mine, ".check");
        awaitText("Every check passes");
        assertThat(editor("#left").getText()).isEqualTo(mine);

        click(find("#right"), ".reset-code");
        assertThat(textOf(find("#right"))).doesNotContain("Every check passes");
        restart();
        settle();
        assertThat(editor("#right").getText()).isEqualTo(STEP + "\n}");
        assertThat(editor("#left").getText()).isEqualTo(mine);
        MenuButton versions = (MenuButton) find(find("#right"), ".menu-button");
        interact(() -> versions.getItems().get(0).fire());
        assertThat(editor("#right").getText()).isEqualTo(mine);

        click(find("#right"), ".run");
        awaitText("Keyboard on");
    }

    @Test
    void aCrashInPlayIsShownAtItsLineAndTheNextRunWorks() throws IOException {
        openAndAgree(STEP + "\nSystem.exit(0);\n}", ".run");
        awaitText("Line 2: System.exit");
        assertThat(editor("#right").getParagraph(1).getParagraphStyle()).contains("faulty-line");

        setCode(STEP + " body.x = 77; }");
        click(find("#right"), ".run");
        Experiment<?> next = experiment(find("#right"));
        await(() -> next.runners().get(0).state().x() == 77);
        assertThat(textOf(find("#right"))).doesNotContain("Line 2");
    }

    @Test
    void anExerciseFillsTheWindowAndGoesBackToItsPlaceWithItsCode() throws IOException {
        openLessons("Text.\n\n".repeat(30) + PROJECT);
        settle();
        click(find("#right"), ".fill-window");
        double place = ((Scroller) stage.getScene().lookup(".page")).place().get();
        interact(() -> ((CodeArea) find(".cover .code-area")).moveTo(0));
        write("// mine\n");

        Node workbench = find(".cover .workbench");
        assertThat(workbench.getLayoutBounds().getWidth())
                .isGreaterThan(0.95 * stage.getScene().getWidth());
        assertThat(workbench.getLayoutBounds().getHeight())
                .isGreaterThan(0.85 * stage.getScene().getHeight());
        click("What your code can use");
        assertThat(textOf(workbench)).contains("body.grounded").doesNotContain("Press Run to play");
        push(KeyCode.ESCAPE);

        assertThat(editor("#right").getText()).contains("// mine");
        assertThat(page().place().get()).isCloseTo(place, within(0.01));
    }

    @Test
    void theEditorIndentsUndoesAndLetsTheKeyboardLeave() throws IOException {
        openLessons(PROJECT);
        settle();
        CodeArea area = editor("#right");
        click(area);
        interact(() -> area.moveTo(STEP.length()));
        push(KeyCode.ENTER)
                .write("if (a) {")
                .push(KeyCode.ENTER)
                .write("b;")
                .push(KeyCode.ENTER)
                .write("}");
        assertThat(area.getText()).isEqualTo(STEP + "\n    if (a) {\n        b;\n    }\n}");

        push(KeyCode.SHIFT, KeyCode.TAB);
        assertThat(area.getText()).endsWith("b;\n}\n}");
        push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(area.getText()).endsWith("b;\n    }\n}");

        push(KeyCode.ESCAPE).push(KeyCode.SHIFT, KeyCode.TAB);
        assertThat(stage.getScene().getFocusOwner().getStyleClass()).contains("reset-code");
    }

    @Test
    void theEditorFinishesNamesAndLeavesEnterAloneAfterAWholeOne() throws IOException {
        openLessons(PROJECT);
        settle();
        CodeArea area = editor("#right");
        click(area);
        interact(() -> area.moveTo(STEP.length()));
        write("body.v").push(KeyCode.DOWN).push(KeyCode.TAB).write(" = ru").push(KeyCode.ENTER);
        write("; buttons.jump").push(KeyCode.ENTER);
        write("Math.").push(KeyCode.ESCAPE).push(KeyCode.TAB).write("Math.");
        push(KeyCode.ESCAPE).push(KeyCode.CONTROL, KeyCode.SPACE).clickOn("abs(a)");

        assertThat(area.getText()).isEqualTo(STEP + "body.vy = RUN_SPEED; buttons.jump\nMath.    Math.abs(\n}");
    }

    @Test
    void aNarrowEditorShowsAllOfItsCodeAndAShortOneKeepsTheCaretInView() throws IOException {
        openLessons(PROJECT);
        settle();
        CodeArea area = editor("#right");
        Region editor = (Region) find(find("#right"), ".code-editor");
        click(area);
        setCode("    if (buttons.jumpPressed && body.grounded) body.vy = -JUMP_SPEED; // Up we go.\n".repeat(5));
        interact(() -> editor.setMaxWidth(480));
        interact(() -> editor.setPrefHeight(editor.prefHeight(480)));
        await(() -> area.getVisibleParagraphs().size() == area.getParagraphs().size());

        interact(() -> editor.setMaxHeight(editor.minHeight(480)));
        await(() -> area.firstVisibleParToAllParIndex() > 0
                && area.lastVisibleParToAllParIndex() == area.getCurrentParagraph());
        assertThat(find(editor, ".scroll-bar")).isNotNull();
    }
}
