package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.Place;
import hangtime.study.Fixtures;
import java.io.IOException;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReviewWindowTest extends WindowTest {
    private static final String NUMBER = """
            # Doubling

            ```quiz
            id: double
            vary: {n: [3, 4]}
            ask: Double {{n}}.
            answer: 2 * n
            hint: Add it to itself.
            ```
            """;

    @Test
    void withNothingMissedTheScreenSaysSoAndLeadsBack() throws IOException {
        openLessons(NUMBER);
        click("#review");
        assertThat(textOf(page())).contains("Nothing to review");
        click("Back to the lesson");
        assertThat(textOf(page())).contains("Doubling");
    }

    @Test
    void aMissComesBackBlankWithNewNumbersAndLeavesTheLessonAsItWas() throws IOException {
        openLessons(NUMBER);
        awaitCounts();
        int inLesson = asked();
        enter(find(".answer"), "1");
        assertThat(textOf(find(".places"))).contains("1");

        click("#review");
        assertThat(textOf(page())).contains("Question 1 of 1", "Doubling").doesNotContain("First try", "Not yet");
        assertThat(((TextField) find(".answer")).getText()).isEmpty();
        assertThat(asked()).isNotEqualTo(inLesson);
        click("Hint");
        assertThat(textOf(page())).contains("Add it to itself.");
        enter(find(".answer"), String.valueOf(2 * asked()));
        assertThat(textOf(find(".places"))).doesNotContain("1");
        push(KeyCode.ENTER);
        layOut();
        assertThat(textOf(page())).contains("1 of 1 right first time", "Nothing is waiting");

        restart();
        awaitCounts();
        assertThat(asked()).isEqualTo(inLesson);
        assertThat(((TextField) find(".answer")).getText()).isEqualTo("1");
        assertThat(textOf(page())).contains("First try: wrong").doesNotContain("Latest");
        assertThat(textOf(find(".outline"))).contains("0 of 1 done");
        assertThat(find("#review").getAccessibleText()).contains("0 questions");
    }

    @Test
    void skippedAndMissedQuestionsAreSummedUpAndKeepWaiting() throws IOException {
        openLessons(NUMBER, "# Signs\n\n" + Fixtures.QUIZ);
        interact(() -> {
            notebook.addAttempt(new Place("two", "sign"), 0, "Up", false);
            notebook.addAttempt(new Place("one", "double"), 0, "1", false);
        });
        push(KeyCode.CONTROL, KeyCode.R);
        layOut();
        assertThat(textOf(page())).contains("Which way is positive?").doesNotContain("maths graph");
        click("Skip");
        enter(find(".answer"), "1");
        enter(find(".answer"), String.valueOf(2 * asked()));
        assertThat(textOf(page())).contains("will come back");
        click("Finish");
        assertThat(textOf(page())).contains("0 of 2 right", "1 missed again", "1 skipped", "2 questions are still");

        click("Go round again");
        click(page(), ".link");
        assertThat(stage.getTitle()).startsWith("Signs");
    }

    private int asked() {
        return textOf(find(".ask")).contains("3") ? 3 : 4;
    }
}
