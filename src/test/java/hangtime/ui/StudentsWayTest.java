package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Quiz;
import hangtime.engine.Experiment;
import hangtime.engine.Flight;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The built-in course from the first start to the second. */
class StudentsWayTest extends WindowTest {
    @Test
    void aStudentPlaysAnswersWritesAndFindsItAllAfterARestart() {
        openBuiltIn();
        assertThat(stage.getTitle()).isEqualTo("Why falling speeds up – Hangtime");
        Experiment<?> throwing = experiment(page());
        assertThat(throwing.isMoving()).as("a ball is in flight at the start").isTrue();
        Node moon = find(find(".sim-card"), "Moon");
        assertThat(moon.localToScene(0, 40).getY()).isLessThan(720);
        settle();

        clickOn(moon);
        settle();
        assertThat(throwing.trails())
                .singleElement()
                .satisfies(earth -> assertThat(earth.flight().peak()).isCloseTo(93.86, within(0.05)));
        assertThat(Flight.of("", throwing.runners().get(0).run().trace(), true).peak())
                .isCloseTo(576.90, within(0.05));

        Lesson lesson = course.lesson(course.find("short-hops").orElseThrow());
        click("#outline-short-hops");
        settle();
        Experiment<?> jumping = experiment(page());
        click(".scene");
        push(KeyCode.SPACE);
        settle();
        press(KeyCode.SPACE);
        settle();
        release(KeyCode.SPACE);
        assertThat(jumping.trails()).hasSize(2);
        assertThat(jumping.trails().get(0).flight().peak()).isCloseTo(27.05, within(0.05));
        assertThat(jumping.trails().get(1).flight().peak()).isCloseTo(137.08, within(0.05));

        Quiz quiz = lesson.tasks(Quiz.class).stream()
                .filter(any -> any.pose(0).key() instanceof ChoiceKey key && !key.several())
                .findFirst()
                .orElseThrow();
        answer(quiz, false);
        assertThat(textOf(find("#" + quiz.id()))).contains("Not yet");
        answer(quiz, true);
        String prompt = "#" + lesson.tasks(JournalPrompt.class).get(0).id();
        click(find(prompt), ".text-area");
        write("A tap is a cut");
        double place = page().place().get();

        restart();
        settle();
        assertThat(stage.getTitle()).startsWith(lesson.title());
        assertThat(page().place().get()).isPositive().isCloseTo(place, within(0.01));
        assertThat(textOf(find("#" + quiz.id()))).contains("Right", "First try: wrong · Latest: right");
        assertThat(((TextArea) find(find(prompt), ".text-area")).getText()).isEqualTo("A tap is a cut");
        click("Journal");
        assertThat(textOf(find(".journal"))).contains(lesson.title(), "A tap is a cut");
    }

    @Test
    void everyLessonFitsTheSmallestWindowAtDoubleTextSize() {
        openBuiltIn();
        interact(() -> {
            stage.setWidth(1024);
            stage.setHeight(640);
        });
        for (int size = 0; size < 5; size++) {
            push(KeyCode.SHORTCUT, KeyCode.EQUALS);
        }
        for (Course.Listing lesson : course.listings()) {
            settle();
            assertThat(stage.getTitle()).startsWith(lesson.title());
            assertThat(lookup(".error-card").queryAll()).isEmpty();
            assertThat(from(page()).lookup(".button").match(Node::isVisible).<Node>queryAll())
                    .isNotEmpty()
                    .allSatisfy(button -> assertThat(button.localToScene(button.getLayoutBounds())
                                    .getMaxX())
                            .as("%s in %s", button, lesson.id())
                            .isLessThanOrEqualTo(1024));
            click("#next-lesson");
        }
    }

    private void answer(Quiz quiz, boolean rightly) {
        List<ChoiceKey.Option> options = ((ChoiceKey) quiz.pose(0).key()).options();
        int index = IntStream.range(0, options.size())
                .filter(i -> options.get(i).correct() == rightly)
                .findFirst()
                .orElseThrow();
        Node card = find("#" + quiz.id());
        click(from(card).lookup(".choice").nth(index).<Node>query());
        click(card, "Check");
    }
}
