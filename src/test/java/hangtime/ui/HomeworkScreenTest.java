package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.feedback.Owner;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.homework.StudentHomework;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.ui.widgets.FileDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HomeworkScreenTest extends WindowTest {
    private static final String FIRST = """
            # Falling

            ```quiz
            {id: skipped, ask: 'Not set?', answer: 1}
            ```
            """;
    private static final String SECOND = """
            # Landing

            ```quiz
            {id: speed, ask: 'How fast after 2 s?', answer: 20, why: It gains ten each second.}
            ```
            ```journal
            {id: why, ask: 'Why so?'}
            ```
            """;

    private void openFromTheMenu(Path file) {
        FileDialogs.useIn(stage, title -> Optional.of(file));
        click("#course-menu");
        interact(() -> {
            MenuButton menu = (MenuButton) find("#course-menu");
            menu.hide();
            menu.getItems().get(0).fire();
        });
        await(() -> stage.getTitle().startsWith("Homework"));
        awaitCounts();
        interact(() -> notebook = workspace.state().held().orElseThrow());
    }

    private void receiveHomework() throws IOException {
        openLessons(FIRST, SECOND);
        List<Homework.Part> parts = List.of(new Homework.Part("two", List.of("speed", "why")));
        Homework homework = new Homework(
                "week", course.id(), course.title(), "Week 1", Optional.empty(), "Read **all** of it.", parts, false);
        openFromTheMenu(Files.write(
                folder.resolve("week.homework"), HomeworkFile.FORMAT.bytes(HomeworkFile.of(homework, course))));
    }

    private String inFront() {
        return textOf(front().getScene().getRoot());
    }

    @Test
    void aStudentSeesWhatIsSetDoesSomeAndHandsIn() throws IOException {
        receiveHomework();
        assertThat(inFront())
                .contains("Week 1", "Read **all** of it.", "0 of 2 done", "2 tasks left")
                .doesNotContain("Not set?");

        click("#next-unfinished-task");
        assertThat(stage.getTitle()).startsWith("Landing");
        settle();
        assertThat(inFront()).contains("QUESTION · HOMEWORK · FIRST ANSWER COUNTS");
        enter(find(find("#speed"), ".text-field"), "20");
        click("#homework-row");
        assertThat(inFront()).contains("1 of 2 done", "1 task left");

        click(find(page(), "Hand in"));
        assertThat(inFront())
                .contains("“Week 1” has 1 task unfinished: journal prompt.", "It includes your homework “Week 1”.");
        FileDialogs.useIn(stage, title -> Optional.of(folder.resolve(title.replace("Save ", ""))));
        enter(find("#hand-in-name"), "Ada Lovelace");
        click("#save-hand-in");
        awaitText("Now give that file to your teacher.");
        assertThat(folder.resolve("Ada Lovelace Week 1 hand-in.hangtime")).exists();
        click("#homework");
        assertThat(inFront()).contains("Hand-in saved on");
    }

    @Test
    void aWrongFirstAnswerIsShownAsSuchAndIsNotLeftToDo() throws IOException {
        receiveHomework();
        click("Start");
        settle();
        enter(find(find("#speed"), ".text-field"), "11");
        click("#homework-row");
        assertThat(inFront()).contains("first answer not right", "1 of 2 done", "1 task left", "Carry on");
    }

    @Test
    void theSlidesOfASetLessonComeBackOnlyWhenItIsRemoved() throws IOException {
        receiveHomework();
        click("#outline-one");
        push(KeyCode.F5);
        layOut();
        assertThat(inFront()).contains("Not set?");
        for (int press = 0; press < 6; press++) {
            push(KeyCode.PAGE_DOWN);
        }
        layOut();
        assertThat(inFront()).contains("set as homework").doesNotContain("How fast", "It gains");
        interact(front()::hide);

        interact(() -> new StudentHomework(notebook).remove("week"));
        click("#outline-two");
        assertThat(inFront()).doesNotContain("Homework");
        click("#present");
        assertThat(inFront()).contains("How fast");
    }

    @Test
    void aCommentIsPlainTextBesideItsTaskAndNeverOnASlide() throws IOException {
        openLessons(SECOND);
        Place place = new Place("one", "why");
        interact(() -> notebook.write(notebook.answerTo(place, "Why so?"), "My second thought"));
        Portfolio work = notebook.portfolio();
        TeacherFeedback.Remark remark = new TeacherFeedback.Remark(
                place,
                "Landing: journal prompt",
                "Why so?",
                "My first thought",
                false,
                Optional.of(1.5),
                2,
                "",
                "Say *why*.");
        TeacherFeedback feedback = new TeacherFeedback(
                "week",
                "Week 1",
                course.id(),
                course.title(),
                Owner.of(work.profile(), work.courses().get(0), Set.of()),
                Instant.EPOCH,
                "1.5 of 2 (75%)",
                "A good <b>start</b>.",
                List.of(remark));
        openFromTheMenu(Files.write(folder.resolve("Ada.html"), FeedbackFile.bytes(feedback, ZoneOffset.UTC)));
        assertThat(inFront()).contains("1.5 of 2 (75%)", "A good <b>start</b>.", "Say *why*.");

        click("Landing: journal prompt");
        settle();
        assertThat(textOf(find(".task-notes")))
                .contains("1.5 of 2", "Say *why*.", "You handed in: My first thought", "Why so?");

        click("#present");
        assertThat(inFront()).contains("Why so?").doesNotContain("Say", "thought");
    }
}
