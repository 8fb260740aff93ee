package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tasks that work, but not as their authors meant. */
class TaskWarningsTest {
    private static final String WARNING = "a.md:2: warning:";

    private final TestCourse course;

    TaskWarningsTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    private TestCourse with(String kind, String keys) {
        return course.with("a.md", "```%s\n{id: a, ask: Well, %s}\n```\n".formatted(kind, keys));
    }

    private TestCourse withThrow(String goal, String solution) {
        return with(
                "challenge",
                "sim: {use: launch, set: {gravity: 1000, speed: 100, angle: 90}, controls: [speed]},"
                        + " goals: [{measure: top-speed, %s}], solution: {speed: %s}".formatted(goal, solution));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quiz      | answer: 9.8, within: 5%, mistakes: [{answer: 10, why: No}]                  | "10"
            quiz      | vary: {t: [1, 2, 3]}, answer: 2 * t, mistakes: [{answer: t^2, why: No}]     | t = 2
            quiz      | answer: {from: 9, to: 11}, mistakes: [{answer: 10.5, why: No}]              | 10.5
            quiz      | answers: [{from: 9, to: 11}], mistakes: [{from: 10, to: 20, why: No}]       | 10 to 20
            quiz      | answers: [10, {from: 5, to: 15, credit: 50%}], mistakes: [{answer: 6, why: No}] | "6
            quiz      | accept: ["*weight"], mistakes: [{answer: not weight, why: No}]              | not weight
            quiz      | accept: [mN], mistakes: [{answer: MN, why: No}]                             | MN
            quiz      | accept: [grav*], mistakes: [{answer: gravy*, why: No}]                      | gravy*
            predict   | sim: {use: orbit}, answer: 424, mistakes: [{answer: 400, why: No}]          | "400"
            predict   | sim: {use: launch}, mark: peak, mistakes: [{answer: 100, why: No}]          | "100"
            predict   | sim: {use: fall, set: {air: none}}, sketch: speed, mistakes: [{answer: 900 * t, why: No}] | 900 * t
            challenge | sim: {use: fall}, answer: 900, solution: top_speed, mistakes: [{answer: 880, why: No}] | "880"
            """)
    void aMistakeThatIsAcceptedGetsAWarning(String kind, String keys, String words) {
        with(kind, keys).reports(WARNING + " The mistake", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer: 9.8, mistakes: [{answer: 10, why: No}]
            answers: [{from: 9, to: 11}], mistakes: [{from: 11, to: 20, why: No}]
            answers: [{from: 9, to: 11}], mistakes: [{from: 0, to: 20, why: Near}]
            answers: [{answer: 10, within: 0}, {answer: 10, within: 2, credit: 50%}]
            answers: [10, {from: 20, to: 30}], within: 1, unit: m, mistakes: [{answer: 12, why: No}]
            accept: [air], mistakes: [{answer: air*, why: No}, {answer: "*", why: No}]
            accept: [mN], case-sensitive: true, mistakes: [{answer: MN, why: No}]
            """)
    void aMistakeThatCanStillBeMadeGetsNone(String keys) {
        assertThat(with("quiz", keys).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer: 3, several: true                                                   | several
            answer: true, several: true                                                | several
            answer: true, within: 5%                                                   | within
            answer: {from: 9, to: 11}, within: 5%                                      | within
            accept: [air], unit: m                                                     | unit
            pairs: [{text: A, match: a}, {text: B, match: b}], within: 1               | within
            choices: [A, {text: B, correct: true}], unit: m                            | unit
            choices: [A, {text: B, correct: true}], mistakes: [{answer: A, why: No}]   | mistakes
            """)
    void aKeyThatTheQuestionDoesNotUseGetsAWarning(String keys, String unused) {
        with("quiz", keys).reports(WARNING, "\"%s\" is not used here".formatted(unused));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at-least: 4000              | 4500 | runs only from
            at-least: 502, at-most: 504 | 503  | moves in steps of 10 px/s
            """)
    void aSolutionThatTheSlidersCannotReachGetsAWarning(String goal, String solution, String words) {
        withThrow(goal, solution).reports(WARNING, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at-least: 495, at-most: 505 | 500
            at-least: 495, at-most: 505 | 503
            at-least: 502, at-most: 515 | 503
            """)
    void aSolutionOnOrBesideANotchThatPassesGetsNone(String goal, String solution) {
        assertThat(withThrow(goal, solution).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answers: [{from: 9.5, to: 10, credit: 50%}, {answer: 9.81, within: 0.02}] | right answer "9.81 ± 0.02" does not earn
            accept: [{answer: grav*, credit: 50%}, gravity]                           | right answer "gravity" does not earn
            vary: {t: [1, 2, 3]}, choices: [{text: "{{2 * t}}", correct: true}, "{{t^2}}"] | read "4", but earn different marks. This happens with t = 2.
            vary: {t: [1, 2]}, pairs: [{text: "{{t}} s", match: A}, {text: 2 s, match: B}] | read "2 s", but have different matches
            choices: [{text: A, credit: 50%}, {text: B, credit: 50%}, C]              | Ticking every choice
            answer: 75, unit: "%", within: 2%                                         | not as percentage points
            """)
    void aMarkThatItsAuthorCannotHaveMeantGetsAWarning(String keys, String words) {
        with("quiz", keys).reports(WARNING, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answers: [{answer: 10, within: 0, credit: 50%}, {from: 9, to: 11}]
            accept: [{answer: gravy, credit: 50%}, grav*]
            choices: [{text: A, credit: 50%}, {text: B, credit: 50%}, {text: C, credit: -50%}]
            choices: [{text: A, correct: true}, {text: B, correct: true}]
            answer: 75, unit: "%", within: 2
            """)
    void aFairKeyGetsNone(String keys) {
        assertThat(with("quiz", keys).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moon                               | 1
            {label: More, add: {angle: 5}}     | 1
            earth                              | 0
            {label: Fast, set: {speed: 900}}   | 0
            """)
    void aButtonThatChangesWhatMarkingIgnoresGetsAWarning(String button, int warnings) {
        TestCourse challenge = with(
                "challenge",
                "sim: {use: launch, set: {speed: 100}, buttons: [%s], controls: [speed]}, goals: [{measure: peak, at-least: 100}], solution: {speed: 900}"
                        .formatted(button));

        assertThat(challenge.problems())
                .hasSize(warnings)
                .allMatch(problem -> problem.message().contains("only the \"controls\" count"));
    }
}
