package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.draw.Role;
import hangtime.draw.Theme;
import hangtime.journal.Attempt;
import hangtime.journal.Place;
import hangtime.ui.widgets.Styles;
import java.io.IOException;
import javafx.scene.input.Clipboard;
import javafx.scene.text.Text;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.Test;

class LessonPageTest extends WindowTest {
    @Test
    void aBrokenBlockShowsItsFileLineAndCauseAndTheRestWorks() throws IOException {
        openLessons("Before.\n\n```sim\nuse: lanch\n```\n\n```sim\nuse: fall\n```\n");
        settle();

        assertThat(textOf(find(".error-card"))).contains("0.md, line 7", "Did you mean \"launch\"?");
        click("Drop");
        settle();
        assertThat(experiment(page()).runners().get(0).state().onGround()).isTrue();
    }

    @Test
    void aNumericQuestionAsksAboutAmbiguityAndRetakesWithNewNumbers() throws IOException {
        openLessons("""
                ```quiz
                id: double
                vary: {n: [1100, 1200, 1300]}
                ask: What is twice {{n}}?
                answer: 2 * n
                unit: px
                hint: Add it to itself.
                ```
                """);
        Place place = new Place("one", "double");
        int n = asked();
        click("Hint");
        assertThat(textOf(find("#double"))).contains("Add it to itself.");

        enter(find(".answer"), "2,400");
        assertThat(textOf(find("#double"))).contains("Do you mean 2400 or 2.4?");
        assertThat(notebook.attempts(place)).isEmpty();

        enter(find(".answer"), String.valueOf(n));
        assertThat(textOf(find("#double"))).contains("too low");
        enter(find(".answer"), 2 * n + " px");
        assertThat(notebook.attempts(place)).extracting(Attempt::correct).containsExactly(false, true);
        awaitCounts();
        assertThat(textOf(find("#outline-one"))).contains("1 of 1 done");

        click("Retake with new numbers");
        assertThat(asked()).isNotEqualTo(n);
    }

    @Test
    void linksOpenLessonsAndWebPages() throws IOException {
        openLessons(
                "[Site](https://example.org/a)\n\n[Onward](1.md#the-end)",
                "# Second\n" + "\nText.\n".repeat(40) + "\n## The end\n" + "\nText.\n".repeat(40));
        click("Site");
        assertThat(browsed).containsExactly("https://example.org/a");

        click("Onward");
        settle();
        assertThat(stage.getTitle()).startsWith("Second");
        assertThat(find(page(), "The end").localToScene(0, 0).getY()).isBetween(40.0, 140.0);
    }

    @Test
    void aFoldOpensAndItsCodeCanBeCopied() throws IOException {
        openLessons("<details>\n<summary>Show me</summary>\n\n```java\nvy += g * dt;\n```\n\n</details>\n");
        assertThat(lookup(".code-block").queryAll()).isEmpty();
        click(".summary");
        interact(() ->
                lookup(".styled-text-area").queryAs(StyleClassedTextArea.class).selectRange(0, 2));
        click("Copy");

        interact(() -> assertThat(Clipboard.getSystemClipboard().getString()).isEqualTo("vy"));
    }

    @Test
    void theThemeAndZoomSurviveARestartAndZoomingKeepsThePlace() throws IOException {
        openLessons("\nText.\n".repeat(80));
        settle();
        interact(() -> page().goTo(30));
        click("#light-or-dark");
        click("#larger-text");
        restart();
        settle();

        assertThat(stage.getScene().getFill()).isEqualTo(Styles.colour(Theme.DARK.colour(Role.PAPER)));
        assertThat(((Text) find("Text.")).getFont().getSize()).isEqualTo(Math.rint(17 * 1.1));
        assertThat(page().blocks().get(30).localToScene(0, 0).getY())
                .isCloseTo(page().localToScene(0, 0).getY(), within(1.5));
    }

    private int asked() {
        return Integer.parseInt(textOf(find(".ask")).replaceAll("\\D", ""));
    }
}
