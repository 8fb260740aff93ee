package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.ui.widgets.FileDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SaveDialogTest extends WindowTest {
    private void exportTheJournalAs(String typed) throws IOException {
        openLessons("Text.");
        settle();
        interact(() -> FileDialogs.useIn(stage, title -> Optional.of(folder.resolve(typed))));
        push(KeyCode.SHORTCUT, KeyCode.J);
        export();
    }

    private void export() {
        click(lookup((Node node) ->
                        node instanceof Button button && button.getText().startsWith("Export"))
                .<Node>query());
    }

    @Test
    void aNameWithADotInItStillGetsItsExtension() throws IOException {
        exportTheJournalAs("Class 9.2");

        assertThat(folder.resolve("Class 9.2.md")).isNotEmptyFile();
        assertThat(folder.resolve("Class 9.2")).doesNotExist();
    }

    @Test
    void theNextDialogOpensInTheSameFolderUntilSomeoneElseSitsDown() throws IOException {
        exportTheJournalAs("mine");
        assertThat(FileDialogs.startOf(stage)).contains(folder);

        interact(workspace::askWho);
        assertThat(FileDialogs.startOf(stage)).contains(Path.of(System.getProperty("user.home")));
    }

    @Test
    void aNameThatEndsInADotDoesNotGetTwo() throws IOException {
        exportTheJournalAs("mine.");

        assertThat(folder.resolve("mine.md")).isNotEmptyFile();
    }

    @Test
    void aWholeNameIsKeptAndIsNotAskedAboutTwice() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.MD"), "Old");
        exportTheJournalAs("mine.MD");

        assertThat(Files.readString(mine)).startsWith("#");
    }

    @Test
    void aFileThatTheSystemDidNotAskAboutIsReplacedOnlyByConsent() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.md"), "Old");
        exportTheJournalAs("mine");
        click("Cancel");
        assertThat(mine).hasContent("Old");

        export();
        click("Replace");
        assertThat(Files.readString(mine)).startsWith("#");
    }
}
