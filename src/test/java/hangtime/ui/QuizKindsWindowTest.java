package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.study.Fixtures;
import java.io.IOException;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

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
    void spaceTicksAndEnterChecks() throws IOException {
        openLessons(quiz("choices: [{text: Up, correct: true}, {text: Down, correct: true}, {text: Blue, why: No.}]"));
        for (String option : List.of("Up", "Down")) {
            interact(lookup(".check-box")
                    .match(box -> option.equals(box.getAccessibleText()))
                    .query()::requestFocus);
            push(KeyCode.SPACE);
        }
        push(KeyCode.ENTER);
        assertThat(textOf(page())).contains("First try: right");
    }

    @Test
    void enterChoosesBeforeItChecksAndNeverSpendsAPrediction() throws IOException {
        openLessons(Fixtures.QUIZ, Fixtures.CHOOSE);
        interact(find(".radio-button")::requestFocus);
        push(KeyCode.ENTER);
        assertThat(textOf(page())).doesNotContain("First try");
        push(KeyCode.ENTER);
        assertThat(textOf(page())).contains("First try");

        push(KeyCode.CONTROL, KeyCode.PAGE_DOWN);
        settle();
        interact(find(".choice .radio-button")::requestFocus);
        push(KeyCode.ENTER).push(KeyCode.ENTER);
        assertThat(find(".choice .radio-button").isDisabled()).isFalse();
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

    @Test
    void aSlideHidesTheMatchesUntilTheyAreRevealed() throws IOException {
        String answer = "Up rise";
        openLessons(quiz("pairs: [{text: Up, match: rise}, {text: Down, match: fall}]"));
        push(KeyCode.F5);
        targetWindow(front());
        layOut();
        assertThat(textOf(find(".slide")).replaceAll(" +", " "))
                .contains("It is _____ here.")
                .doesNotContain(answer);
        click("Show the answer");
        assertThat(textOf(find(".slide")).replaceAll(" +", " ")).contains(answer);
    }
}
