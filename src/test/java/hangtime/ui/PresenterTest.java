package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.study.Fixtures;
import hangtime.ui.shell.Windows;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.stage.Screen;
import org.junit.jupiter.api.Test;

class PresenterTest extends WindowTest {
    private static final String LESSON = String.join(
            "\n",
            "```sim\nuse: launch\nbuttons: [moon, earth]\n```\n",
            Fixtures.CHOOSE,
            Fixtures.QUIZ,
            Fixtures.CHALLENGE,
            Fixtures.PROMPT);

    @Test
    void aPresentedLessonLeavesTheDatabaseUnchanged() throws IOException {
        openLessons(LESSON);
        settle();
        awaitStore();
        byte[] before = Files.readAllBytes(data().resolve("hangtime.db"));
        push(KeyCode.F5);
        targetWindow(front());
        assertThat(front()).isNotEqualTo(stage);

        push(KeyCode.DIGIT1);
        settle();
        assertThat(experiment(page()).runners().get(0).state().x()).isCloseTo(1335.42, within(0.05));

        next();
        push(KeyCode.DIGIT1).push(KeyCode.DIGIT1).push(KeyCode.DIGIT2);
        assertThat(bars()).containsExactly(1.0, 0.5);
        next();
        assertThat(experiment(page()).isStarted()).isFalse();
        next();
        assertThat(experiment(page()).isStarted()).isTrue();
        next();
        assertThat(bars()).containsExactly(1.0, 0.5);
        assertThat(textOf(page())).doesNotContain("Both fall at g.");
        next();
        assertThat(textOf(page())).contains("Both fall at g.");

        next();
        assertThat(textOf(page())).contains("Which way").doesNotContain("Screens count");
        click("Reveal");
        assertThat(textOf(page())).contains("Screens count");
        next();
        enter(find("#value-jump-height"), "200");
        click("Check my settings");
        assertThat(textOf(page())).contains("Challenge met");
        push(KeyCode.PAGE_UP).push(KeyCode.ESCAPE);

        assertThat(front()).isEqualTo(stage);
        close();
        assertThat(data().resolve("hangtime.db")).hasBinaryContent(before);
    }

    @Test
    void startingInPresenterModeSavesNoPlaceEither() throws IOException {
        openLessons("One.", "Two.");
        close();
        byte[] before = Files.readAllBytes(data().resolve("hangtime.db"));
        open(course.files(), true);
        targetWindow(front());
        next();

        assertThat(textOf(page())).contains("Two.");
        awaitStore();
        assertThat(data().resolve("hangtime.db")).hasBinaryContent(before);
    }

    @Test
    void aSecondStartsTalkTakesThePlaceOfTheFirst() throws IOException {
        openLessons("The first talk.", "The second talk.");
        for (String lesson : List.of("one", "two")) {
            interact(() -> app.comeForward(course.find(lesson)));
            settle();
        }

        assertThat(listWindows()).hasSize(2);
        assertThat(textOf(page())).contains("The second talk.");
    }

    @Test
    void withTwoDisplaysTheTeacherChoosesOneOrCancels() throws IOException {
        openLessons("One.");
        List<Optional<Screen>> chosen = new ArrayList<>();
        for (String answer : List.of("Display 2", "Cancel")) {
            Platform.runLater(
                    () -> chosen.add(Windows.chooseScreen(stage, List.of(Screen.getPrimary(), Screen.getPrimary()))));
            layOut();
            clickOn((Node node) ->
                    node instanceof Button button && button.getText().startsWith(answer));
            layOut();
        }

        assertThat(chosen).containsExactly(Optional.of(Screen.getPrimary()), Optional.empty());
    }

    private void next() {
        push(KeyCode.PAGE_DOWN);
        settle();
    }

    private List<Double> bars() {
        return from(page()).lookup(".hands").queryAllAs(ProgressBar.class).stream()
                .map(ProgressBar::getProgress)
                .toList();
    }
}
