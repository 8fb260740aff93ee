package hangtime.course.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.course.files.Yaml;
import hangtime.course.task.Quiz;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KindsTest {
    private static final String PAIRS =
            "pairs: [{text: v, match: m/s}, {text: a, match: m/s²}, {text: x, match: m}], distractors: [kg]";

    private static Question question(String keys) {
        return Quiz.read(Yaml.parse("quiz", "{id: q, ask: Well, " + keys + "}", 1))
                .pose(0);
    }

    @Test
    void theWrongSideOfTrueOrFalseEarnsItsFeedbackAndMisconception() {
        Question question = question("answer: false, why: Yes., why-not: No., misconception: m");
        assertThat(question.mark("false")).isEqualTo(new Verdict(true, List.of("Yes."), List.of()));
        assertThat(question.mark("true")).isEqualTo(new Verdict(false, List.of("No."), List.of("m")));
        assertThat(question.key().solution()).isEqualTo("False");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    accept: "Newton's law"               | NEWTON’S   law | 1
    accept: café                         | cafe\u0301     | 1
    accept: café                         | cafe           | 0
    accept: 10²                          | 102            | 0
    accept: Pa, case-sensitive: true     | pa             | 0
    accept: "free*fall"                  | free-fall      | 1
    accept: "ab*ba"                      | aba            | 0
    accept: "*a*b*"                      | ba             | 0
    accept: a.c                          | abc            | 0
    accept: '2\\*3'                      | 2*3            | 1
    accept: '2\\*3'                      | 2x3            | 0
    accept: [g, {answer: "g*", credit: 25%}] | gee        | 0.25
    answer: {from: 0.1, to: 0.1 + 0.2}   | 0,3            | 1
    answer: {from: 0.1, to: 0.1 + 0.2}   | 0.30000000001  | 0
    answers: {answer: 1.1, within: 0.1}  | 1.2            | 1
    answers: {answer: 1.1, within: 0.1}  | 0.9999999999   | 0
    answers: [-200, 7], within: 5%       | −210           | 1
    answers: 1.6e-19                     | 0              | 0
    answer: 1.6e-19                      | 5e-19          | 0
    answers: [5, {from: 1, to: 9, credit: 0.5}] | 9       | 0.5
    """)
    void aTypedAnswerEarnsTheCreditOfTheFirstEntryThatFits(String keys, String typed, double credit) {
        assertThat(question(keys).mark(typed).credit()).isEqualTo(credit);
    }

    @Test
    void anExpectedWrongWordNamesItsMisconception() {
        assertThat(question("accept: gravity, mistakes: {answer: air*, why: No air., misconception: air}")
                        .mark("Air pressure"))
                .isEqualTo(new Verdict(false, List.of("No air."), List.of("air")));
    }

    @ParameterizedTest
    @CsvSource({"A B C, 1", "A B, 0.66", "A B D, 0.16", "A D, 0", "A B C D, 0.49"})
    void tickedCreditsAddUpAndNeverFallBelowNothing(String ticked, double credit) {
        Question question = question(
                "choices: [{text: A, credit: 33%}, {text: B, credit: 33%}, {text: C, credit: 33%}, {text: D, credit: -50%}]");
        assertThat(question.mark(ticked.replace(' ', '\n')).credit()).isEqualTo(credit);
    }

    @Test
    void aSingleChoiceMayBeHalfRight() {
        Question question = question("choices: [{text: A, correct: true}, {text: B, credit: 50%, why: Nearly.}]");
        assertThat(question.mark("B")).isEqualTo(new Verdict(0.5, List.of("Nearly."), List.of()));
        assertThat(((ChoiceKey) question.key()).several()).isFalse();
    }

    @Test
    void matchesEarnAShareEachHoweverThePairsAreReordered() {
        String answer = MatchKey.answer(Map.of("v", "m/s", "a", "kg", "x", "m"));
        Key reordered = question(
                        "pairs: [{text: x, match: m}, {text: a, match: m/s²}, {text: v, match: m/s}], distractors: kg")
                .key();
        assertThat(question(PAIRS).mark(answer).credit()).isEqualTo(2.0 / 3);
        assertThat(reordered.mark(answer).credit()).isEqualTo(2.0 / 3);
        assertThat(reordered.show(answer)).isEqualTo("x → m; a → kg; v → m/s");
    }

    @Test
    void matchesAreNotOfferedInTheOrderOfTheirPairs() {
        MatchKey key = (MatchKey) question("pairs: [{text: x, match: a}, {text: y, match: b}, {text: z, match: c}]")
                .key();
        assertThat(key.options()).containsExactlyInAnyOrder("a", "b", "c").isNotEqualTo(List.of("a", "b", "c"));
    }

    @Test
    void answersAndSolutionsAreShownWithEveryDigitAndNoMarkup() {
        assertThat(question("accept: a").key().show("# <b>*$x$*")).isEqualTo("\\# \\<b>\\*\\$x\\$\\*");
        assertThat(question("answer: 3.14159, within: 0").key().solution()).isEqualTo("3.14159");
        assertThat(question("answers: [{answer: 9.81, within: 0.02}, {from: -2, to: -1}], unit: m")
                        .key()
                        .solution())
                .isEqualTo("9.81 ± 0.02 *or* −2 to −1 m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"accept: a", "answers: 1", "answer: true", PAIRS})
    void nothingIsNotAnAnswer(String keys) {
        assertThatThrownBy(() -> question(keys).mark(" ")).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    accept: {answer: a, credit: 50%}     | full credit
    accept: [a, {answer: b, credit: 50}] | -100% to 100%
    answer: {from: 2, to: 1}             | runs upward
    accept: a, answer: 1                 | just one
    answer: 1, distractors: a            | only for
    pairs: {text: a, match: b}           | two different matches
    choices: [{text: a, credit: 50%}, b] | add up to 100%
    """)
    void aQuestionThatCannotBeAnsweredIsRefused(String keys, String words) {
        assertThatThrownBy(() -> question(keys))
                .isInstanceOf(BadLineException.class)
                .hasMessageContaining(words);
    }
}
