package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.task.Quiz;
import org.junit.jupiter.api.Test;

class PageMemoryTest extends StudyTest {
    @Test
    void hintsAreStillShownOnComingBackUntilTheQuestionIsRetaken() {
        write(quiz("answer: 4\nhints: [Add., Two and two.]"));
        page.open(first(Quiz.class)).showing().hints().next();

        reopen();
        QuizPresenter quiz = page.open(first(Quiz.class));
        assertThat(quiz.showing().hints().shown()).containsExactly("Add.");

        quiz.showing().answer().enter("4");
        quiz.act();
        quiz.act();
        reopen();
        assertThat(page.open(first(Quiz.class)).showing().hints().shown()).isEmpty();
    }
}
