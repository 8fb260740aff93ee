package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class JournalWindowTest extends WindowTest {
    private static final String PROMPT = "# Falling\n\n```journal\nid: why\nask: Why is that?\n```\n";

    @Test
    void savedShowsOnlyAfterTheCommitAndAFailureKeepsTheText() throws IOException {
        Files.writeString(data(), "a file where the folder should be");
        openLessons(PROMPT, "Elsewhere.");
        click(".text-area");
        write("mass cancels");
        flush();
        assertThat(textOf(find(".save-banner"))).contains("not being saved", "hangtime.db");
        assertThat(textOf(find("#why"))).contains("Not saved yet").doesNotContain("Saved");

        click("#next-lesson");
        click("#previous-lesson");
        assertThat(((TextArea) find(".text-area")).getText()).isEqualTo("mass cancels");

        Files.delete(data());
        flush();
        // The work is then read again from the file, and the page waits for that.
        awaitText("The data folder is back");
        awaitStore();
        assertThat(lookup(".save-banner").queryAll()).isEmpty();
        assertThat(textOf(find("#why"))).contains("Saved");
        restart();
        assertThat(((TextArea) find(".text-area")).getText()).isEqualTo("mass cancels");
    }

    @Test
    void notesAndAnswersAreListedByLessonAndCanBeSearched() throws IOException {
        openLessons(PROMPT);
        click(".text-area");
        write("mass cancels");
        push(KeyCode.SHORTCUT, KeyCode.N).write("<b>ask about drag");
        push(KeyCode.SHORTCUT, KeyCode.J);
        layOut();
        assertThat(textOf(find(".journal"))).contains("Falling", "Why is that?", "mass cancels", "<b>ask about drag");

        write("DRAG");
        layOut();
        assertThat(textOf(find(".journal"))).contains("1 of 2 entries found").doesNotContain("mass cancels");
    }

    @Test
    void closingWithUnsavedWorkAsksFirstAndASpaceKeepsTheWindowOpen() throws IOException {
        Files.writeString(data(), "a file where the folder should be");
        openLessons(PROMPT);
        click(".text-area");
        write("keep me");
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        awaitStore();
        assertThat(textOf(front().getScene().getRoot())).contains("has not been saved", "Save a copy and close");

        push(KeyCode.SPACE);
        layOut();
        assertThat(front()).isEqualTo(stage);
        assertThat(((TextArea) find(".text-area")).getText()).isEqualTo("keep me");
    }

    @Test
    void aDeletedAnswerComesBackFromTheJournal() throws IOException {
        openLessons(PROMPT);
        click(".text-area");
        write("mass cancels");
        push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.DELETE);
        restart();
        push(KeyCode.SHORTCUT, KeyCode.J);
        click("1 earlier version");
        click("Bring this back");
        assertThat(textOf(find(".journal"))).contains("1 entry", "mass cancels").doesNotContain("Deleted");
    }

    @Test
    void savedIsNotShownEvenForAnInstantWhileTheTextIsWaiting() throws IOException {
        openLessons(PROMPT);
        awaitStore();
        List<Boolean> waitingWhenShown = new ArrayList<>();
        ((Label) find(".save-status")).textProperty().subscribe((before, shown) -> {
            if (shown.equals("Saved")) {
                waitingWhenShown.add(store.state().waiting());
            }
        });
        interact(() -> ((TextArea) find(".text-area")).appendText("first words"));
        awaitStore();
        assertThat(waitingWhenShown).containsExactly(false);
    }

    @Test
    void aLessonThatLostAnAnsweredTaskOpensOnceAtItsTopAndLeadsToTheAnswer() throws IOException {
        openLessons("# Falling\n\n" + "Some text.\n\n".repeat(80));
        interact(() -> notebook.addAttempt(new Place("one", "gone"), 0, "42", true));
        readOnAndRestart();
        assertThat(page().place().get()).isZero();
        click("See my older answers");
        assertThat(textOf(find(".journal"))).contains("1 older question", "Right: 42");

        push(KeyCode.ESCAPE);
        readOnAndRestart();
        assertThat(page().place().get()).isGreaterThan(30);
    }

    private void readOnAndRestart() {
        settle();
        interact(() -> page().goTo(40));
        settle();
        restart();
        awaitStore();
        awaitCounts();
        settle();
    }

    @Test
    void tabLeavesTheEditor() throws IOException {
        openLessons(PROMPT);
        click(".text-area");
        push(KeyCode.TAB);

        assertThat(find(".text-area").isFocused()).isFalse();
        assertThat(((TextArea) find(".text-area")).getText()).isEmpty();
    }

    @Test
    void notesShowTheLatestAndThenEarlierOnesInOrder() throws IOException {
        openLessons("Text.");
        List<String> written =
                IntStream.range(0, 13).mapToObj(note -> "Note " + note).toList();
        interact(() -> written.forEach(text -> notebook.write(notebook.newNote("one"), text)));
        push(KeyCode.SHORTCUT, KeyCode.N);
        layOut();
        assertThat(notesOnShow()).isEqualTo(written.subList(3, 13));

        interact(((Button) find(".earlier-notes"))::fire);
        layOut();
        assertThat(notesOnShow()).isEqualTo(written);
        assertThat(textOf(find(".notes"))).doesNotContain("Show earlier");
    }

    @Test
    void noViewportIsCachedAsAPicture() throws IOException {
        openLessons(PROMPT);
        push(KeyCode.SHORTCUT, KeyCode.D);
        layOut();

        assertThat(stage.getScene().getRoot().lookupAll(".viewport"))
                .hasSizeGreaterThanOrEqualTo(3)
                .noneMatch(Node::isCache);
    }

    private List<String> notesOnShow() {
        return ((VBox) find(".notes"))
                .getChildren().stream()
                        .map(note -> note.lookup(".text-area"))
                        .filter(Objects::nonNull)
                        .map(area -> ((TextArea) area).getText())
                        .toList();
    }

    private void flush() {
        store.flush().join();
        layOut();
    }
}
