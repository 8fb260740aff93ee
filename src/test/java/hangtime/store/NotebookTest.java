package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.journal.Attempt;
import hangtime.journal.Bookmark;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.SaveState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotebookTest {
    private static final Place PLACE = new Place("gravity", "surprise");

    /** It stands still, so that nothing can depend on two saves having different times. */
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-02T03:04:05Z"), ZoneOffset.UTC);

    private final List<Store> stores = new ArrayList<>();
    private Path folder;

    NotebookTest(@TempDir Path temporary) {
        folder = temporary.resolve("data");
    }

    @AfterEach
    void closeStores() {
        stores.forEach(Store::close);
    }

    private Notebook open(String course) {
        stores.add(new Store(folder));
        return Notebooks.open(stores.get(stores.size() - 1), course, CLOCK).join();
    }

    private Notebook open() {
        return open("course");
    }

    private SaveState flush(int store) {
        return stores.get(store).flush().join();
    }

    private Notebook reopen() {
        closeStores();
        return open();
    }

    private static void answer(Notebook notebook, String text) {
        notebook.write(notebook.answerTo(PLACE, "Why?"), text);
    }

    private List<String> savedTexts() {
        return reopen().entries().stream().map(Entry::text).toList();
    }

    @Test
    void everythingIsThereAfterReopening() {
        Notebook before = open();
        answer(before, "Mass cancels");
        before.write(before.newNote("gravity"), "A note");
        before.addAttempt(PLACE, 1L << 40, "875", false);
        before.addAttempt(PLACE, 2, "1750", true);
        before.setBookmark(new Bookmark("gravity", 3.5));
        before.setPreference("theme", "dark");

        Notebook after = reopen();
        assertThat(after.entries()).hasSize(2).isEqualTo(before.entries());
        assertThat(after.attempts(PLACE))
                .isEqualTo(before.attempts(PLACE))
                .extracting(Attempt::answer)
                .containsExactly("875", "1750");
        assertThat(after.bookmark()).contains(new Bookmark("gravity", 3.5));
        assertThat(after.preference("theme")).contains("dark");
        assertThat(after.seed(PLACE)).isEqualTo(before.seed(PLACE));
        assertThat(after.answerTo(PLACE, "Reworded?").text()).isEqualTo("Mass cancels");
        assertThat(open("another course").entries()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's \"quoted\"; -- 100%", "😀 重力 é\r\n\ttab ", "a\0b", "007"})
    void anyTextComesBackAsItWasTyped(String text) {
        answer(open(), text);
        assertThat(savedTexts()).containsExactly(text);
    }

    @Test
    void anEntryHoldsAMillionCharactersAndRefusesMore() {
        Notebook notebook = open();
        answer(notebook, "x".repeat(1_000_000));
        assertThatThrownBy(() -> answer(notebook, "y".repeat(1_000_001))).hasMessageContaining("1 million");
        assertThat(savedTexts()).singleElement().asString().hasSize(1_000_000);
    }

    @Test
    void editingInOneWindowLeavesNoCopies() {
        Notebook notebook = open();
        for (String draft : List.of("one", "two", "", "three")) {
            answer(notebook, draft);
            flush(0);
        }
        answer(reopen(), "four");
        assertThat(savedTexts()).containsExactly("four");
    }

    @Test
    void twoWindowsLoseNeithersText() {
        Notebook left = open();
        answer(left, "Draft");
        flush(0);
        Notebook right = open();
        answer(left, "From the left");
        flush(0);
        answer(right, "From the right");
        flush(1);
        assertThat(savedTexts()).containsExactlyInAnyOrder("From the left", "From the right");
    }

    @Test
    void aFailedSaveKeepsTheTextAndSucceedsOnRetry() throws IOException {
        Files.writeString(folder, "a file where the folder should be");
        Notebook notebook = open();
        answer(notebook, "Precious");
        assertThat(flush(0).problem()).contains("in the way");
        assertThat(notebook.entries()).extracting(Entry::text).containsExactly("Precious");
        Files.delete(folder);
        assertThat(flush(0)).isEqualTo(SaveState.SAVED);
        assertThat(savedTexts()).containsExactly("Precious");
    }

    @Test
    void textWrittenWhileTheFileWasAwayDoesNotReplaceWhatItHeld() throws IOException {
        answer(open(), "Old");
        closeStores();
        Path away = Files.move(folder, folder.resolveSibling("away"));
        Files.writeString(folder, "");
        answer(open(), "New");
        Files.delete(folder);
        Files.move(away, folder);
        assertThat(savedTexts()).containsExactlyInAnyOrder("Old", "New");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileDeletedWhileOpenIsWrittenAgainInFull() throws IOException {
        Notebook yesterday = open();
        answer(yesterday, "Yesterday");
        yesterday.addAttempt(PLACE, 0, "1", true);
        Notebook today = reopen();
        Files.delete(folder.resolve(Database.FILE_NAME));
        today.write(today.newNote("gravity"), "Today");
        assertThat(flush(1)).isEqualTo(SaveState.SAVED);
        assertThat(savedTexts()).containsExactlyInAnyOrder("Yesterday", "Today");
        assertThat(reopen().attempts(PLACE)).hasSize(1);
    }

    @Test
    void aNewerFileIsRefusedUntouched() throws IOException, SQLException {
        try (Database newer = Database.open(folder, Schema.MIGRATIONS)) {
            newer.script("PRAGMA user_version = 999");
        }
        assertRefusedUntouched("newer Hangtime");
    }

    private void assertRefusedUntouched(String reason) throws IOException {
        Path file = folder.resolve(Database.FILE_NAME);
        byte[] before = Files.readAllBytes(file);
        answer(open(), "Text");
        assertThat(flush(0).problem()).contains(reason);
        closeStores();
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void flushingAClosedStoreGivesItsLastState() {
        answer(open(), "Text");
        closeStores();
        assertThat(flush(0)).isEqualTo(SaveState.SAVED);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"two words", "what?mode=ro", "100%25 #1", "O'Brien & co;", ":memory:"})
    void anyFolderNameWillDo(String name) {
        folder = folder.resolve(name);
        answer(open(), "Text");
        assertThat(savedTexts()).containsExactly("Text");
        assertThat(folder.resolve(Database.FILE_NAME)).isNotEmptyFile();
    }
}
