package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.ui.authoring.GiftDialog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GiftDialogTest extends WindowTest {
    private void importBank(String gift, String awaited) throws IOException {
        Path bank = Files.writeString(folder.resolve("forces.gift"), gift);
        openLessons("# First\n");
        interact(() -> GiftDialog.show(stage, bank, app::open));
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

    @Test
    void aLessonThatTheTeacherHasEditedIsNotReplaced() throws IOException {
        Path edited = Files.writeString(folder.resolve("forces.md"), "# Mine\n");
        importBank("Gravity pulls.{T}", "Everything was carried over.");
        awaitText("Gravity pulls.");
        assertThat(edited).hasContent("# Mine");
        assertThat(folder.resolve("forces-2.md")).content().contains("id: forces\n");
    }

    @ParameterizedTest
    @CsvSource({"<?xml?>, 1, in GIFT format", "Just a note., 1, has no questions", "word, 430000, limit of 2 MB"})
    void aBankThatGivesNoLessonIsExplainedAndTheCourseStays(String text, int times, String reason) throws IOException {
        importBank((text + " ").repeat(times) + (times > 1 ? "\n\nQ{T}" : ""), "Nothing was imported");
        assertThat(dialogText()).contains("forces.gift", reason);
        assertThat(folder.resolve("forces.md")).doesNotExist();
        assertThat(textOf(stage.getScene().getRoot())).contains("First");
    }
}
