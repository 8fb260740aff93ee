package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.io.course.DesktopFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Popup;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class GlossaryWindowTest extends WindowTest {
    private static final String FILLER = "Some words.\n\n".repeat(30);

    @Test
    void aTermOpensBesideItselfAndEscapeLeavesThePageWhereItWas() throws IOException {
        openCourse(FILLER + "A [step](g.md#step) is short.\n\n" + FILLER);
        settle();
        Node term = find(".term");
        click(term);
        double place = page().place().get();
        assertThat(place).isPositive();
        assertThat(textOf(definition())).contains("A slice of time");
        Bounds words = term.localToScreen(term.getBoundsInLocal());
        assertThat(popups().get(0).getY() + popups().get(0).getHeight()).isCloseTo(words.getMinY(), within(12.0));

        push(KeyCode.ESCAPE);
        assertThat(popups()).isEmpty();
        assertThat(page().place().get()).isEqualTo(place);
    }

    @Test
    void theKeyboardOpensATermFollowsAnotherAndGoesOnToTheWholeGlossary() throws IOException {
        openCourse("A [step](g.md#step) is short.");
        interact(find(".term")::requestFocus);
        push(KeyCode.SPACE);
        assertThat(textOf(definition())).contains("A slice of time");
        push(KeyCode.TAB).push(KeyCode.TAB).push(KeyCode.ENTER);
        layOut();
        assertThat(textOf(definition())).contains("One picture");
        push(KeyCode.TAB).push(KeyCode.SPACE);
        layOut();
        assertThat(popups()).isEmpty();
        assertThat(textOf(find(".glossary"))).contains("2 terms", "One picture", "A slice of time");
    }

    @Test
    void theScreenFiltersAndSearchLeadsToIt() throws IOException {
        openCourse("Nothing here.");
        click("#glossary");
        write("slice");
        layOut();
        assertThat(textOf(find(".glossary"))).contains("1 term", "Step").doesNotContain("One picture");
        write("x");
        layOut();
        assertThat(textOf(page())).contains("No term has");

        click("#search");
        write("picture").push(KeyCode.ENTER);
        layOut();
        assertThat(textOf(find(".glossary-entry:current"))).contains("Frame");
    }

    @Test
    void inThePresenterEscapeClosesADefinitionAndThenTheGlossaryButNotTheTalk() throws IOException {
        openCourse("A [step](g.md#step) is short.");
        push(KeyCode.F5);
        Stage talk = front();
        targetWindow(talk);
        push(KeyCode.PAGE_DOWN);
        layOut();
        click(".term");
        assertThat(textOf(definition())).contains("A slice of time");
        push(KeyCode.ESCAPE);
        assertThat(popups()).isEmpty();

        click(".term");
        clickOn(find(definition(), ".button"));
        layOut();
        assertThat(textOf(find(".glossary"))).contains("One picture");
        push(KeyCode.ESCAPE);
        layOut();
        assertThat(front()).isEqualTo(talk);
        assertThat(textOf(find(".slide"))).contains("A step is short.");
    }

    @Test
    void aCourseWithNoGlossaryShowsNoneOfIt() throws IOException {
        openLessons("A [step](1.md#step) is short.", "## Step");
        assertThat(textOf(find(".places"))).contains("Review").doesNotContain("Glossary");
        assertThat(page().lookupAll(".term")).isEmpty();
    }

    private void openCourse(String lesson) throws IOException {
        Path lessons = Files.createDirectories(folder.resolve("course"));
        Files.writeString(lessons.resolve("course.yml"), "glossary: g.md\n");
        Files.writeString(
                lessons.resolve("g.md"),
                "## Frame\n\nOne picture.\n\n## Step\n\nA slice of time, not a [frame](#frame).\n");
        Files.writeString(lessons.resolve("a.md"), lesson);
        open(DesktopFiles.at(lessons));
    }

    private List<Window> popups() {
        return List.copyOf(Window.getWindows()).stream()
                .filter(Popup.class::isInstance)
                .toList();
    }

    private Node definition() {
        layOut();
        assertThat(popups()).hasSize(1);
        return popups().get(0).getScene().getRoot();
    }
}
