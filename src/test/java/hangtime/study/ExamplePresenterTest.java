package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Search;
import hangtime.course.task.JournalPrompt;
import hangtime.study.ExamplePresenter.Stage;
import org.junit.jupiter.api.Test;

class ExamplePresenterTest extends StudyTest {
    private static final String PROMPT = "```journal\nid: why\nask: Why?\nexample: Because of *inertia*.\n```\n";

    private EntryPresenter answer() {
        return page.open(first(JournalPrompt.class)).orElseThrow();
    }

    @Test
    void theExampleWaitsForAnAnswerAndToBeAskedFor() {
        write(PROMPT);
        EntryPresenter answer = answer();
        ExamplePresenter example = new ExamplePresenter(first(JournalPrompt.class), answer);
        answer.write(" ");
        example.show();
        assertThat(example.stage()).isEqualTo(Stage.LOCKED);

        answer.write("It keeps going.");
        assertThat(example.stage()).isEqualTo(Stage.OFFERED);
        example.show();
        assertThat(example.stage()).isEqualTo(Stage.SHOWN);
        assertThat(answer().entry().text()).isEqualTo("It keeps going.");
    }

    @Test
    void itIsThereOnComingBackUntilTheLessonIsStartedAgain() {
        write(PROMPT);
        answer().write("It keeps going.");
        assertThat(new ExamplePresenter(first(JournalPrompt.class), answer()).stage())
                .isEqualTo(Stage.SHOWN);

        notebook.startAgain("one");
        assertThat(new ExamplePresenter(first(JournalPrompt.class), answer()).stage())
                .isEqualTo(Stage.LOCKED);
    }

    @Test
    void searchDoesNotGiveItAway() {
        write(PROMPT);
        assertThat(Search.find(context.course(), "inertia")).isEmpty();
    }
}
