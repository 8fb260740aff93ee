package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuizKindsWindowTest extends WindowTest {
    private static final String WORD = "accept: [gravity, {answer: weight, credit: 50%, why: Close.}]";
    private static final String PAIRS = "pairs: [{text: Speed, match: m/s}, {text: Height, match: m}]\ndistractors: kg";

    private static String quiz(String keys) {
        return "```quiz\nid: q\nask: It is _____ here.\n" + keys + "\n```\n";
    }

    @Test
    void aWordThatIsPartlyRightSaysSoAfterARestartAndCanBeMendedInReview() throws IOException {
        openLessons(quiz(WORD));
        enter(find(".answer"), "Weight");
        restart();
        awaitCounts();
        assertThat(textOf(page()))
                .contains("It is _____ here.", "Partly right: 50%", "Close.", "First try: partly right");
        click("#review");
        enter(find(".answer"), "gravity");
        assertThat(textOf(page())).contains("Right first time");
    }

    @Test
    void trueOrFalseIsTwoChoices() throws IOException {
        openLessons(quiz("answer: false\nwhy-not: Look again."));
        click(".choice");
        click("Check");
        assertThat(textOf(page())).contains("True", "False", "Not yet", "Look again.");
    }

    @Test
    void aRangeTakesItsEdgeWithItsUnit() throws IOException {
        openLessons(quiz("answer: {from: 1, to: 2.5}\nunit: s"));
        enter(find(".answer"), "2,5 s");
        assertThat(textOf(page())).contains("First try: right");
    }

    @Test
    void pairsAreMatchedFromTheKeyboardAndComeBackAfterARestart() throws IOException {
        openLessons(quiz(PAIRS));
        interact(find(".combo-box")::requestFocus);
        push(KeyCode.DOWN);
        click("Check");
        assertThat(textOf(page())).contains("Choose a match for each.").doesNotContain("First try");
        interact(find(".combo-box")::requestFocus);
        push(KeyCode.TAB).push(KeyCode.DOWN).push(KeyCode.DOWN);
        click("Check");
        restart();
        assertThat(textOf(page())).contains("Partly right: 50%", "1 of the 2 pairs is right.");
        interact(find(".combo-box")::requestFocus);
        push(KeyCode.DOWN).push(KeyCode.DOWN);
        click("Check");
        assertThat(textOf(page())).contains("Latest: right");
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
                "answers: {from: 1, to: 2} | The answer is 1 to 2.",
                "pairs: [{text: Up, match: rise}, {text: Down, match: fall}] | Up rise"
            })
    void thePresenterHidesTheAnswerUntilItIsRevealed(String keys, String answer) throws IOException {
        openLessons(quiz(keys.translateEscapes()));
        push(KeyCode.F5);
        targetWindow(front());
        layOut();
        assertThat(textOf(page()).replaceAll(" +", " "))
                .contains("It is _____ here.")
                .doesNotContain(answer);
        click("Reveal");
        assertThat(textOf(page()).replaceAll(" +", " ")).contains(answer);
    }
}
