package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.store.Profiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SavedWorkWindowTest extends WindowTest {
    @BeforeEach
    void writeAnAnswer() throws IOException {
        openLessons("# Falling\n\n```journal\nid: why\nask: Why is that?\n```\n");
        click(".text-area");
        write("mass cancels");
        awaitStore();
    }

    private String answer() {
        layOut();
        return ((TextArea) find(".text-area")).getText();
    }

    @Test
    void aDamagedFileLeadsToItsBackupInOneClick() throws IOException {
        close();
        Files.writeString(data().resolve("hangtime.db"), "damaged ".repeat(500));
        restart();
        assertThat(textOf(find(".save-banner"))).contains("damaged", "set aside", "good backup");
        assertThat(answer()).isEmpty();
        click("Restore the backup");
        awaitText("came back");
        assertThat(answer()).isEqualTo("mass cancels");
        assertThat(lookup(".save-banner").queryAll()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aVanishedFolderIsReportedAndCanBeMadeAgain() throws IOException {
        Files.move(data(), folder.resolve("gone"));
        awaitStore();
        assertThat(textOf(find(".save-banner"))).contains("folder is not there", "Save a copy…");
        click("Make the folder again");
        await(() -> stage.getScene().lookup(".save-banner") == null);
        restart();
        assertThat(answer()).isEqualTo("mass cancels");
    }

    @Test
    void workAppearsWhenAFolderThatWasAwayAtTheStartComesBack() throws IOException {
        close();
        Path away = Files.move(data(), folder.resolve("away"));
        Files.writeString(data(), "in the way");
        restart();
        awaitStore();
        assertThat(answer()).isEmpty();
        Files.delete(data());
        Files.move(away, data());
        click("Try again");
        awaitText("is back");
        assertThat(answer()).isEqualTo("mass cancels");
    }

    @Test
    void anotherFolderIsUsedRememberedAndBackedUp() {
        Path drive = folder.resolve("drive");
        interact(() -> workspace.savedWork().moveTo(drive));
        awaitText("now saved in");
        assertThat(folder.resolve("data-folder.txt")).hasContent(drive.toString());
        click(".text-area");
        write("!");
        awaitStore();

        click("#more");
        clickOn("Saved work and backups");
        awaitText("Restore");
        assertThat(textOf(page())).contains(drive.toString());
        awaitStore();
        click("Restore");
        awaitText("already here");
        assertThat(answer()).contains("mass cancels", "!");
    }

    @Test
    void workAppearsWhenTheFolderComesBackWhileTheProfilesAreShown() throws IOException {
        close();
        Path away = Files.move(data(), folder.resolve("away"));
        Files.writeString(data(), "in the way");
        restart();
        click("#more");
        clickOn("Profiles…");
        awaitStore();
        Files.delete(data());
        Files.move(away, data());
        awaitStore();
        click("#goBack");
        awaitText("is back");
        assertThat(answer()).isEqualTo("mass cancels");
    }

    @Test
    void choosingTheFolderThatFailsKeepsTheUnsavedTextInTheWindow() throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data().resolve("hangtime.db"));
                Statement statement = other.createStatement()) {
            statement.execute("CREATE TRIGGER no_room BEFORE UPDATE ON entry BEGIN SELECT RAISE(FAIL, 'no room'); END");
        }
        write("!");
        interact(() -> workspace.savedWork().moveTo(data()));
        await(() -> stage.getScene().lookup(".text-area") != null);
        assertThat(answer()).isEqualTo("mass cancels!");
        assertThat(textOf(stage.getScene().getRoot())).contains("cannot be saved in");
    }

    @Test
    void aClassIsAskedWhoIsThereWhenItsFolderComesBack() throws IOException {
        new Profiles(store).create("Ben").join();
        close();
        Path away = Files.move(data(), folder.resolve("away"));
        Files.writeString(data(), "in the way");
        restart();
        click(".text-area");
        write("Ben");
        Files.delete(data());
        Files.move(away, data());
        awaitStore();
        awaitText("in the profile called Unclaimed work");
        awaitStore();
        click("Student");
        await(() -> stage.getScene().lookup(".text-area") != null);
        assertThat(answer()).isEqualTo("mass cancels");
    }
}
