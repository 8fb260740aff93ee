package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.task.Challenge;
import hangtime.course.task.JournalPrompt;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlidesPresenterTest extends StudyTest {
    private static final String WORD = "accept: [gravity, {answer: weight, credit: 50%, why: Close.}]";

    private SlidesPresenter present(String... lessons) {
        write(lessons);
        return new SlidesPresenter(context, context.course().listings().get(0), 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                WORD + "| The answer is gravity.",
                WORD + "| “weight” earns 50%. Close.",
                "answers: [{from: 1, to: 2}, {from: 0, to: 3, credit: 25%}] | “0 to 3” earns 25%.",
                "choices: [{text: Arc, correct: true}, {text: Curve, credit: 50%}] | “Curve” earns 50%.",
                "answer: false\\nwhy: It pulls. | It pulls.",
                "answers: {from: 1, to: 2} | The answer is 1 to 2."
            })
    void anAnswerIsHiddenUntilItIsRevealed(String keys, String answer) {
        SlidesPresenter slides = present(quiz(keys.translateEscapes()));
        assertThat(((SlideContent.Board) slides.content()).ask()).isEqualTo("Well?");
        assertThat(slides.answer()).isEmpty();
        slides.reveal();

        assertThat(slides.answer().orElseThrow().replace("**", "")).contains(answer);
        assertThat(slides.canReveal()).isFalse();
    }

    @Test
    void aPredictionIsAskedRunAndExplainedWithOneShowOfHands() {
        SlidesPresenter slides = present(Fixtures.CHOOSE);
        slides.hands().orElseThrow().add(1, 3);
        slides.hands().orElseThrow().add(0, -1);
        assertThat(slides.canReveal()).isFalse();

        slides.step(1);
        SimCardPresenter<?> sim = ((SlideContent.Run) slides.content()).sim();
        assertThat(sim.isLocked()).isTrue();
        slides.reveal();
        assertThat(sim.experiment().isStarted()).isTrue();

        slides.step(1);
        ShowOfHands hands = slides.hands().orElseThrow();
        assertThat(List.of(hands.count(0), hands.count(1))).containsExactly(0, 3);
        slides.step(-1);
        assertThat(((SlideContent.Run) slides.content()).sim().isLocked()).isFalse();
        assertThat(slides.position()).isEqualTo("2 / 3");
    }

    @Test
    void stepsGoOnIntoTheNeighbouringLessonsAndStopAtTheEnds() {
        SlidesPresenter slides = present("## A\n\nOne.\n\n## B\n\nTwo.", "## C\n\nThree.");
        List<String> seen = new ArrayList<>();
        for (int direction : List.of(-1, 1, 1, 1, -1)) {
            slides.step(direction);
            seen.add(slides.section());
        }

        assertThat(seen).containsExactly("A", "B", "C", "C", "B");
    }

    @Test
    void aLinkLeadsToTheSlideUnderItsHeading() {
        SlidesPresenter slides = present("## A\n\nOne.\n\n## B\n\n" + Fixtures.CHOOSE);
        slides.openLesson(context.course().listings().get(0), "b");

        assertThat(slides.position()).isEqualTo("2 / 4");
    }

    @Test
    void whatTheRoomAnswersIsNobodysWork() {
        SlidesPresenter slides = present(Fixtures.CHALLENGE + Fixtures.PROMPT);
        PagePresenter shown = ((SlideContent.Text) slides.content()).page();
        ChallengePresenter challenge = shown.open(first(Challenge.class));
        challenge.check();

        assertThat(challenge.history()).isEqualTo("1 attempt");
        assertThat(shown.open(first(JournalPrompt.class))).isEmpty();
        assertThat(answers()).isEmpty();
    }
}
