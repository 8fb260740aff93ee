package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.study.Fixtures;
import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SharedComputerTest extends WindowTest {
    @Test
    void aSecondProfileMakesTheAppAskAndKeepsWorkApart() throws IOException {
        openLessons(Fixtures.PROMPT);
        awaitStore();
        assertThat(lookup(".who").queryAll())
                .as("a lone student meets no profiles")
                .isEmpty();
        click(".text-area");
        write("First");
        click("#more");
        clickOn("Profiles…");
        awaitStore();
        enter(find("#newName"), "student");
        assertThat(textOf(find(".profiles"))).contains("already a profile called Student");
        enter(find("#newName"), "Second_one");
        awaitStore();

        restart();
        awaitStore();
        assertThat(stage.getTitle()).startsWith("Who is there?");
        choose("Second_one");
        assertThat(((Button) find(".who")).getText()).isEqualTo("Second_one");
        assertThat(((TextArea) find(".text-area")).getText()).isEmpty();

        click(".who");
        awaitStore();
        click(lookup((Node node) -> "Delete Student".equals(node.getAccessibleText()))
                .<Node>query());
        await(() -> front() != stage);
        click("Delete");
        awaitStore();
        click("Bring back");
        awaitStore();
        choose("Student");
        assertThat(((TextArea) find(".text-area")).getText()).isEqualTo("First");
    }

    @Test
    void aQuestionPutToOneStudentIsNotLeftForTheNext() throws IOException {
        openLessons(Fixtures.PROMPT);
        click("#more");
        clickOn("Start this lesson again…");
        assertThat(front()).isNotSameAs(stage);

        interact(workspace::askWho);
        layOut();

        assertThat(front()).isSameAs(stage);
        assertThat(notebook.history()).isEmpty();
    }

    @Test
    void searchOpensTheLessonAtWhatWasFound() throws IOException {
        openLessons(
                "Nothing here.",
                "# Second\n" + "\nText.\n".repeat(40) + "\nThe Café is closed.\n" + "\nText.\n".repeat(40));
        push(KeyCode.SHORTCUT, KeyCode.K).write("cafe").push(KeyCode.ENTER);
        settle();

        assertThat(stage.getTitle()).startsWith("Second");
        assertThat(find("The Café is closed.").localToScene(0, 0).getY()).isBetween(40.0, 100.0);
    }

    @Test
    void theShortcutSheetOpensOnF1AndEscapeGoesBack() throws IOException {
        openLessons("# First");
        push(KeyCode.F1);
        layOut();
        assertThat(textOf(page())).contains("F5", "Present", "One step back");

        push(KeyCode.ESCAPE);
        assertThat(stage.getTitle()).startsWith("First");
    }

    @Test
    void withReducedMotionNothingStartsByItself() throws IOException {
        openLessons("```sim\nuse: launch\nautoplay: true\n```\n");
        click("#more");
        clickOn("Reduce motion");
        restart();

        assertThat(experiment(page()).isStarted()).isFalse();
    }

    private void choose(String name) {
        click(name);
        awaitStore();
    }
}
