package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Question;
import hangtime.course.quiz.Quiz;
import hangtime.engine.Numbers;
import hangtime.engine.StepClock;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Holds one lesson's figures and answers to the simulators and formulas that they come from. */
abstract class LessonFacts {
    static final double RATE = StepClock.RATE;

    private static final Pattern SLOT = Pattern.compile("#(?:\\.(#+))?");
    private static final Pattern FIGURE = Pattern.compile("\\d+(?:\\.\\d+)?");
    /** Settings, formulas that the reader works out, file names, subscripts and powers. */
    private static final Pattern NOT_QUOTED = Pattern.compile(
            "(?s:```sim.*?```)|(?m:^(?:  \\w+: \\[|(?:  - )?answer:|within:).*)|\\{\\{.*?}}|]\\(.*?\\)|[_^]\\d");

    /** A question, and the check that its answer is the true one. */
    record Answer(String quizId, Executable check) {}

    final Page page;

    @TempDir
    Path folder;

    LessonFacts(String lessonId) {
        page = Page.of(lessonId);
    }

    /** Phrases that the lesson has to contain, with their figures worked out afresh. */
    abstract List<String> quotations();

    abstract List<Answer> answers();

    @TestFactory
    Stream<DynamicTest> eachQuotedFigureIsTheComputedOne() {
        return quotations().stream()
                .map(phrase -> dynamicTest(
                        phrase,
                        () -> assertThat(Pattern.compile("(?<![\\d.])" + Pattern.quote(phrase) + "(?!\\.?\\d)")
                                        .matcher(page.source())
                                        .find())
                                .as("%s says \"%s\"", page, phrase)
                                .isTrue()));
    }

    @Test
    void noOtherFigureIsQuoted() {
        assertThat(figuresIn(NOT_QUOTED.matcher(page.source()).replaceAll(" ")))
                .isSubsetOf(figuresIn(String.join(" ", quotations())));
    }

    @TestFactory
    Stream<DynamicTest> eachAnswerIsTheTrueOne() {
        return answers().stream().map(answer -> dynamicTest(answer.quizId(), answer.check()));
    }

    @Test
    void noAnswerGoesUnchecked() {
        assertThat(answers().stream().map(Answer::quizId))
                .containsExactlyElementsOf(page.quizzes().stream().map(Quiz::id).toList());
    }

    /** Fills each {@code #}, {@code #.#} or {@code #.##} with the next value, rounded as the simulators round. */
    static String quote(String template, double... values) {
        assertThat(SLOT.matcher(template).results()).as(template).hasSize(values.length);
        PrimitiveIterator.OfDouble next = Arrays.stream(values).iterator();
        return SLOT.matcher(template)
                .replaceAll(slot -> Numbers.steady(
                        next.nextDouble(),
                        slot.group(1) == null ? 0 : slot.group(1).length()));
    }

    /** A numeric question, whose answer has to be the truth for every draw of its numbers. */
    Answer number(String quizId, ToDoubleFunction<Map<String, Double>> truth) {
        return new Answer(quizId, () -> {
            Quiz quiz = page.quiz(quizId);
            for (long seed = 0; seed < quiz.variables().count(); seed++) {
                Question question = quiz.pose(seed);
                double expected =
                        truth.applyAsDouble(quiz.variables().draw(seed).values());
                assertThat(((NumberKey) question.key()).answer())
                        .as(question.ask())
                        .isCloseTo(expected, within(1e-6));
            }
        });
    }

    /** A choice question, whose right choices have these ids, and whose evidence has to hold. */
    Answer choice(String quizId, String rightIds, Executable evidence) {
        return new Answer(quizId, () -> {
            assertThat(rightChoices(quizId).map(ChoiceKey.Option::id)).containsExactly(rightIds.split(" ", -1));
            evidence.execute();
        });
    }

    /** A choice question whose one right choice begins with a computed figure. */
    Answer figure(String quizId, String template, double value) {
        return new Answer(
                quizId,
                () -> assertThat(
                                rightChoices(quizId).map(ChoiceKey.Option::text).toList())
                        .singleElement()
                        .asString()
                        .startsWith(quote(template, value)));
    }

    private Stream<ChoiceKey.Option> rightChoices(String quizId) {
        return ((ChoiceKey) page.quiz(quizId).pose(0).key()).options().stream().filter(ChoiceKey.Option::correct);
    }

    private static List<String> figuresIn(String text) {
        return FIGURE.matcher(text).results().map(MatchResult::group).distinct().toList();
    }
}
