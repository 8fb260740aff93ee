package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.Pupil;
import hangtime.course.ConceptCheck;
import hangtime.course.task.Challenge;
import hangtime.course.task.Hunt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Sketch;
import hangtime.engine.Assignment;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UncheckedAnswersTest extends StudyTest {
    private static final String DOUBLE =
            "```quiz\n{id: q, ask: 'Double {{h}}', vary: {h: [80, 100]}, answer: 2 * h}\n```\n";

    private QuizPresenter quiz() {
        reopen();
        return page.open(first(Quiz.class));
    }

    private static void check(QuizPresenter quiz, String answer) {
        quiz.showing().answer().enter(answer);
        quiz.act();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer: 12                                                  | 1.
            answers: [10, {from: 1, to: 2, credit: 50%}]                | 1
            accept: [gravity]                                           | grav
            choices: [{text: A, correct: true}, B]                      | B
            pairs: [{text: Height, match: m}, {text: Time, match: s}]   | 'Height\tm'
            """)
    void itSurvivesLeavingThePageAndIsNoAttempt(String key, String begun) {
        write(quiz(key));
        quiz().showing().answer().enter(begun);

        AnswerPresenter answer = quiz().showing().answer();

        assertThat(answer.text()).isEqualTo(begun);
        assertThat(answer.feedback()).isEmpty();
        assertThat(answers()).isEmpty();
    }

    @Test
    void checkingItOrStartingAgainClearsIt() {
        write(quiz("answer: 12"));
        check(quiz(), "11");
        assertThat(quiz().showing().answer().mark()).isEqualTo(AnswerPresenter.Mark.WRONG);

        quiz().showing().answer().enter("13");
        assertThat(quiz().showing().answer().text()).isEqualTo("13");
        notebook.startAgain("one");
        assertThat(quiz().showing().answer().text()).isEmpty();
    }

    @Test
    void aRetakeReopensWithItsOwnNumbers() {
        write(DOUBLE);
        QuizPresenter first = quiz();
        check(first, first.showing().question().key().solution());
        first.act();
        first.showing().answer().enter("1");

        QuizPresenter again = quiz();

        assertThat(again.showing().question().ask())
                .isEqualTo(first.showing().question().ask());
        assertThat(again.showing().answer().text()).isEqualTo("1");
    }

    @Test
    void itSurvivesRewordingButNotOtherNumbers() {
        write(DOUBLE);
        quiz().showing().answer().enter("16");
        write(DOUBLE.replace("Double", "Twice"));
        assertThat(quiz().showing().answer().text()).isEqualTo("16");
        write(DOUBLE.replace("[80, 100]", "[5, 6]"));
        assertThat(quiz().showing().answer().text()).isEmpty();
    }

    @Test
    void predictionsHuntsAndChallengesKeepTheirsToo() {
        write(Fixtures.SKETCH + Fixtures.HUNT + Fixtures.CHALLENGE);
        Sketch sketch = (Sketch) first(Prediction.class).guess();
        SketchPresenter pen =
                new SketchPresenter(sketch, page.open(first(Prediction.class)).answer());
        pen.pointAt(0, 500, false);
        pen.pointAt(sketch.seconds(), 500, true);
        page.open(first(Hunt.class)).answer().enter("stop");
        page.open(first(Challenge.class))
                .sim()
                .act(experiment -> experiment.change(
                        List.of(Assignment.parse(experiment.spec().parameter("jump-height"), "150"))));

        reopen();

        assertThat(new SketchPresenter(
                                sketch, page.open(first(Prediction.class)).answer())
                        .values())
                .containsOnly(500);
        assertThat(page.open(first(Hunt.class)).answer().text()).isEqualTo("stop");
        assertThat(page.open(first(Challenge.class)).answer().text()).startsWith("jump-height=150");
        assertThat(answers()).isEmpty();
    }

    @Test
    void aConceptCheckSurvivesClosingTheAppAndStaysOutOfTheHandIn() throws IOException {
        ConceptCheck written =
                Pupil.writeCourse(folder.resolve("course")).conceptCheck().orElseThrow();
        try (Pupil pupil = new Pupil(folder.resolve("data"))) {
            ConceptCheckPresenter check = new ConceptCheckPresenter(written, pupil.notebook);
            check.start(ConceptCheck.Round.BEFORE);
            check.items().get(0).answer().enter("A");
            check.items().get(0).answer().enter("");
            check.items().get(1).answer().enter("B");
        }
        try (Pupil pupil = new Pupil(folder.resolve("data"))) {
            ConceptCheckPresenter check = new ConceptCheckPresenter(written, pupil.notebook);
            check.start(ConceptCheck.Round.BEFORE);

            assertThat(check.items()).extracting(item -> item.answer().text()).containsExactly("", "B", "", "");
            assertThat(new String(pupil.handIn("Ada"), StandardCharsets.UTF_8)).doesNotContain("\"B\"");
        }
    }
}
