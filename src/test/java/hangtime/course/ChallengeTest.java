package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Challenge;
import hangtime.course.task.Puzzle;
import hangtime.draw.Instrument;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest {
    /** A throw straight up at v peaks near v² / 1960: at 127 px to begin with. */
    private static final String THROW = "sim: {use: launch, set: {angle: 90}, controls: [speed]}\n";

    private static final String WINDOW = THROW + """
vary: {h: [200, 300, 400]}
goals: [{measure: peak, at-least: h, at-most: h + 20, too-low: Harder., too-high: Gentler.}]
solution: {speed: sqrt(1960 * (h + 10))}
why: Well done.""";

    private final TestCourse course;

    ChallengeTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    /** The first of the keys is on line 4. */
    private TestCourse with(String keys) {
        return course.with("a.md", "```challenge\nid: c\nask: Do it.\n" + keys + "\n```\n");
    }

    private Challenge read(String keys) {
        assertThat(with(keys).problems()).isEmpty();
        return course.first().tasks(Challenge.class).get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "500, false, under the goal of 200 px. Harder.",
        "640, true, meets the goal. Well done.",
        "700, false, over the goal of 220 px. Gentler."
    })
    void feedbackSaysWhichWayARunMissed(String speed, boolean correct, String ending) {
        Verdict verdict = read(WINDOW).pose(0).mark("speed=" + speed);
        assertThat(verdict.correct()).isEqualTo(correct);
        assertThat(String.join(" ", verdict.feedback())).endsWith(ending);
    }

    @Test
    void aStoredAnswerIsMarkedAgainUnderItsOwnSeed() {
        String answer = read(WINDOW).pose(4_000_000_000L).solution().get();
        Challenge reread = read(WINDOW);
        assertThat(reread.pose(4_000_000_000L).mark(answer).correct()).isTrue();
        assertThat(reread.pose(4_000_000_001L).mark(answer).correct()).isFalse();
    }

    @Test
    void onlyTheCardsControlsCountInAnAnswer() {
        Puzzle puzzle = read(WINDOW).pose(0);
        assertThat(puzzle.mark("speed=500\nheight=80\ngravity=600\ncorrect=true"))
                .isEqualTo(puzzle.mark("speed=500"));
        for (String tampered : List.of("speed=", "speed=NaN", "speed=-1", "speed=1e99")) {
            assertThatThrownBy(() -> puzzle.mark(tampered)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void eachGoalIsRunWithItsOwnInputWhateverTheAnswerSays() {
        Puzzle puzzle = read("""
sim: {use: jumper, controls: [jump-cut], input: "0:+jump"}
goals:
  - {label: Held, measure: peak, at-least: 137}
  - {label: Tap, measure: peak, at-most: 10, input: "0:+jump 0:-jump"}
solution: {jump-cut: 0.2}""").pose(0);
        assertThat(puzzle.mark("jump-cut=0.45\ninput ").feedback())
                .containsExactly(
                        "**Held:** The peak was 137.1 px, which meets the goal.",
                        "**Tap:** The peak was 27.1 px, which is 17.1 px over the goal of 10 px.");
    }

    @Test
    void everyBodyHasToMeetAGoal() {
        Puzzle puzzle = read("""
sim: {use: launch, controls: [speed], compare: [{label: Moon, preset: moon}, {label: Earth}]}
goals: [{measure: height-at, x: 200, at-least: 100}]
solution: {speed: 800}""").pose(0);
        assertThat(puzzle.mark("speed=500").feedback().get(0))
                .startsWith("For Earth")
                .contains("under the goal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"range", "peak"})
    void floatingAwayIsNotAWayToGoFarEnough(String measure) {
        Verdict verdict = read("sim: {use: launch, controls: [gravity]}\nsolution: {gravity: 162}\ngoals: [{measure: "
                        + measure + ", at-least: 500, too-high: Bring it down.}]")
                .pose(0)
                .mark("gravity=0");
        assertThat(verdict.correct()).isFalse();
        assertThat(verdict.feedback().get(0)).endsWith("never stops. Bring it down.");
    }

    @Test
    void aPracticalIsMeasuredFromItsOpeningRun() {
        Puzzle puzzle = read("""
vary: {g: [4.6, 6.3]}
sim: {use: fall, units: metres, mystery: true, buttons: [{label: Drop, set: {air: none, gravity: "{{g * 100}}"}}]}
answer: g
unit: m/s²
solution: top_speed / airtime""").pose(1);
        assertThat(puzzle.mark("6.1 m/s²").correct()).isTrue();
        assertThat(puzzle.mark("4.6").feedback()).containsExactly("That is too low.");
        assertThat(puzzle.mark("630").feedback().get(0)).contains("factor of 100");
        assertThat(puzzle.sim().offered()).noneMatch(Instrument::showsSettings);
    }

    @Test
    void checkNamesTheVariantThatStartsSolved() {
        with(THROW + "vary: {h: [200, 100]}\ngoals: [{measure: peak, at-least: h}]\nsolution: {speed: 900}")
                .reports("a.md:2:", "already solved at the start with h = 100");
    }

    @Test
    void checkNamesTheVariantInWhichTheSolutionFails() {
        with(THROW + "vary: {h: [200, 500, 300]}\ngoals: [{measure: peak, at-least: h}]\nsolution: {speed: 900}")
                .reports("a.md:2:", "solution fails with h = 500");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "launch | speed | measure: peak | speed: 900 | 5 | at-least",
                "launch | speed | measure: peak, at-least: 9, at-most: 8 | speed: 900 | 5 | no more than",
                "launch | speed | measure: height-at, at-least: 9 | speed: 900 | 5 | \"x\"",
                "launch | speed | measure: peak, at-least: 200 | angle: 90 | 6 | angle",
                "launch | speed | measure: peak, at-least: 200 | speed: 0 - 1 | 6 | out of range",
                "jumper, set: {level: ledge} | ceiling | measure: peak, at-least: 900 | ceiling: 60 | 6 | too low",
                "jumper | jump-height, gravity | measure: peak, at-least: 200 | gravity: 900 | 4 | cannot offer both"
            })
    void aBrokenBlockIsReportedAtItsLine(
            String use, String controls, String goal, String solution, int line, String words) {
        with("sim: {use: %s, controls: [%s]}\ngoals: [{%s}]\nsolution: {%s}".formatted(use, controls, goal, solution))
                .reports("a.md:" + line + ":", words);
    }
}
