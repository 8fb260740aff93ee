package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.ui.authoring.GiftDialog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GiftDialogTest extends WindowTest {
    private void importBank(String gift, String awaited) throws IOException {
        Path bank = Files.writeString(folder.resolve("forces.gift"), gift);
        openLessons("# First\n");
        interact(() -> GiftDialog.show(stage, bank, workspace.courses()::open));
        await(() -> dialogText().contains(awaited));
    }

    private String dialogText() {
        return textOf(front().getScene().getRoot());
    }

    @Test
    void theLessonIsSavedAndOpenedAndWhatWasLostIsListedByLine() throws IOException {
        importBank("[html]Gravity <u>pulls</u>.{T}\n\nHow fast?{#ten}\n\nName it.{=gravity}", "Imported 2 questions");
        assertThat(dialogText()).containsSubsequence("forces.md", "Line 3:", "left out", "Line 1:", "underlining");
        awaitText("Name it.");
        assertThat(folder.resolve("forces.md")).content().contains("Gravity pulls.");
    }

    private void importAgain(String answer) throws IOException {
        Files.writeString(folder.resolve("forces.md"), "# Mine\n");
        Path bank = Files.writeString(folder.resolve("forces.gift"), "Gravity pulls.{T}");
        openLessons("# First\n");
        Platform.runLater(() -> GiftDialog.show(stage, bank, workspace.courses()::open));
        await(() -> dialogText().contains("Replace forces.md?"));
        interact(() ->
                from(front().getScene().getRoot()).lookup(answer).queryButton().fire());
    }

    @Test
    void importingAgainKeepsTheNameThatWorkHangsOnAndACopyOfTheEditedLesson() throws IOException {
        Path older = Files.writeString(folder.resolve("forces.md.bak"), "# Older\n");
        importAgain("Replace");
        await(() -> dialogText().contains("Everything was carried over."));
        awaitText("Gravity pulls.");
        assertThat(dialogText()).contains("forces.md.2.bak");
        assertThat(folder.resolve("forces.md")).content().contains("Gravity pulls.");
        assertThat(folder.resolve("forces.md.2.bak")).hasContent("# Mine");
        assertThat(older).hasContent("# Older");
    }

    @Test
    void cancellingLeavesTheEditedLesson() throws IOException {
        importAgain("Cancel");
        awaitCounts();
        assertThat(front()).isSameAs(stage);
        assertThat(folder.resolve("forces.md")).hasContent("# Mine");
    }

    @ParameterizedTest
    @CsvSource({"<?xml?>, 1, in GIFT format", "Just a note., 1, has no questions", "word, 530000, limit of 2 MB"})
    void aBankThatGivesNoLessonIsExplainedAndTheCourseStays(String text, int times, String reason) throws IOException {
        importBank((text + " ").repeat(times) + (times > 1 ? "\n\nQ{T}" : ""), "Nothing was imported");
        assertThat(dialogText()).contains("forces.gift", reason);
        assertThat(folder.resolve("forces.md")).doesNotExist();
        assertThat(textOf(stage.getScene().getRoot())).contains("First");
    }
}
