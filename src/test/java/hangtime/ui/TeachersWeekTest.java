package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.ui.widgets.FileDialogs;
import hangtime.workspace.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** The whole week on one shared computer, by clicks and keys. Only the system's file dialogs are stood in for. */
class TeachersWeekTest extends WindowTest {
    private final FormRobot forms = new FormRobot(this);

    /**
     * The three questions are out of 1 and the journal out of 2, and Canvas wants a mark out of 10. Ada gets all 5. Ben
     * gets one question and half a mark for "idk". Cleo gets two questions, half a mark given for the third, and 1.5.
     */
    @Test
    void aLessonIsWrittenSetDoneMarkedAndGivenBack() throws IOException {
        openBuiltIn();
        Path homework = folder.resolve("week.homework");
        Path handIns = Files.createDirectory(folder.resolve("in"));
        Path feedback = Files.createDirectory(folder.resolve("back"));
        Path gradebook = folder.resolve("marks.csv");

        writeTheLesson();
        set(homework);
        doIt("Ada Lovelace", homework, handIns, List.of("Neither"), "2", "9.9", "Mass makes no difference.");
        doIt("Ben Okri", homework, handIns, List.of("The heavy one", "Neither"), "2", "", "idk");
        doIt("Cleo Park", homework, handIns, List.of("Neither"), "1.4", "9.8", "They fall alike.");
        mark(handIns);
        giveBack(feedback, gradebook);

        assertThat(Files.readAllLines(gradebook))
                .endsWith("\"Lovelace, Ada\",11,ada,9B,10", "\"Okri, Ben\",12,ben,9B,3", "\"Park, Cleo\",13,cleo,9B,8");

        become("Ben Okri");
        openFile(feedback.resolve("Ada Lovelace - Week 1.html"));
        awaitText("for another student");
        openFile(feedback.resolve("Ben Okri - Week 1.html"));
        awaitText("1.5 of 5 (30%)");
        click(lookup((Node node) -> node instanceof Text text && text.getText().endsWith(": journal prompt"))
                .<Node>query());
        settle();
        assertThat(textOf(task("what-surprised-you").getParent())).contains("0.5 of 2", "Say what you saw.", "idk");
        assertThat(textOf(stage.getScene().getRoot())).doesNotContain("Well put.");
    }

    private void writeTheLesson() throws IOException {
        push(KeyCode.SHORTCUT, KeyCode.E);
        answerDialogsWith(Files.createDirectory(folder.resolve("Throws")));
        click("New course…");
        enter(find(".text-field"), "Throws");
        await(() -> stage.getTitle().startsWith("Edit the course"));
        push(KeyCode.SHORTCUT, KeyCode.END);
        forms.writeThreeQuestions()
                .click("Add a journal prompt")
                .type("Prompt", "What surprised you?")
                .submit();
    }

    private void set(Path homework) {
        click("Set homework");
        await(() -> stage.getTitle().startsWith("Set homework"));
        click(".set-homework .check-box");
        forms.type("Title", "Week 1");
        answerDialogsWith(homework);
        click("Save the homework file…");
        awaitText("Send it to your class");
    }

    private void doIt(
            String name,
            Path homework,
            Path handIns,
            List<String> choices,
            String seconds,
            String speed,
            String journal) {
        click("#more");
        clickOn("Profiles…");
        awaitStore();
        enter(find("#newName"), name);
        awaitStore();
        choose(name);
        openFile(homework);
        awaitText("0 of 4 done · Not handed in yet");
        click("Start");
        settle();
        for (String choice : choices) {
            click(task("which-lands-first"), choice);
            click(task("which-lands-first"), "Check");
        }
        enter(find(task("how-long-is-a-19"), ".text-field"), seconds);
        if (!speed.isEmpty()) {
            enter(find(task("land-on-the-mat"), "#value-speed"), speed);
            click(task("land-on-the-mat"), "Check my settings");
        }
        click(task("what-surprised-you"), ".text-area");
        write(journal);

        click("#hand-in");
        assertThat(textOf(page()).contains("unfinished")).isEqualTo(speed.isEmpty());
        answerDialogsWith(handIns.resolve(name + ".hangtime"));
        click("#save-hand-in");
        awaitText("Now give that file to your teacher.");
    }

    private void mark(Path handIns) {
        become("Teacher");
        push(KeyCode.SHORTCUT, KeyCode.E);
        click("Mark");
        answerDialogsWith(handIns);
        awaitText("Choose a folder…");
        click("Choose a folder…");
        awaitText("3 students");
        assertThat(stage.getTitle()).startsWith("Marking “Week 1”");
        assertThat(textOf(find(".students"))).contains("4 of 4 tried").doesNotContain("All that was set", "% first");
        assertThat(stage.getScene().lookup("#report-skipped").isVisible()).isFalse();
        click("#report-mark");
        awaitText("3 not marked yet.");
        write("2\tWell put.\n0.5\tSay what you saw.\n1.5\t");
        push(KeyCode.ALT, KeyCode.DIGIT1);
        assertThat(forms.control("Comment for Cleo Park, %s: journal prompt".formatted(lessonTitle()), TextArea.class)
                        .getText())
                .isEqualTo("Well put.");
        push(KeyCode.SHORTCUT, KeyCode.UP).push(KeyCode.SHORTCUT, KeyCode.UP);
        layOut();
        push(KeyCode.DOWN).push(KeyCode.DOWN).write("0.5");
        awaitText("Everything has a mark.");
    }

    private void giveBack(Path feedback, Path gradebook) throws IOException {
        click("#report-give-back");
        answerDialogsWith(feedback);
        click("Save the feedback files…");
        awaitText("Saved 3 feedback files");
        answerDialogsWith(Files.writeString(folder.resolve("canvas.csv"), """
                Student,ID,SIS Login ID,Section,Week 1 (5)
                    Points Possible,,,,10.00
                "Lovelace, Ada",11,ada,9B,
                "Okri, Ben",12,ben,9B,
                "Park, Cleo",13,cleo,9B,
                "Quinn, Dev",14,dev,9B,7
                """));
        click("Choose the exported file…");
        awaitText("Save the gradebook file…");
        answerDialogsWith(gradebook);
        click("Save the gradebook file…");
    }

    private String lessonTitle() {
        return workspace.course().listings().get(0).title();
    }

    private Node task(String stem) {
        Course course = workspace.course();
        String id =
                FormRobot.idFrom(stem, course.lesson(course.listings().get(0)).taskIds());
        await(() -> page().lookup("#" + id) != null);
        return page().lookup("#" + id);
    }

    private void become(String name) {
        click(".who");
        awaitStore();
        choose(name);
    }

    private void choose(String name) {
        if (workspace.state() instanceof State.AskingWho) {
            click(name);
        }
        await(() -> stage.getScene().lookup(".who") instanceof Button who
                && who.getText().equals(name));
    }

    private void openFile(Path file) {
        answerDialogsWith(file);
        click("#course-menu");
        clickOn("Open homework or feedback…");
    }

    private void answerDialogsWith(Path file) {
        interact(() -> FileDialogs.useIn(stage, title -> Optional.of(file)));
    }
}
