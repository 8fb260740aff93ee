package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.Bookmark;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningCacheTest {
    private static final Bookmark PLACE = new Bookmark("landing", 12.5);

    @TempDir
    Path folder;

    @Test
    void theFirstStartNeedsNoDatabase() {
        assertThat(OpeningCache.glance(folder, "course")).contains(new Opening(Optional.empty(), Map.of(), false));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void closingLeavesTheBookmarkAndPreferencesForThatCourseAlone() {
        useAndClose();

        assertThat(OpeningCache.glance(folder, "course"))
                .contains(new Opening(Optional.of(PLACE), Map.of("theme", "dark"), false));
        assertThat(OpeningCache.glance(folder, "another")).isEmpty();
    }

    @Test
    void theCopyIsIgnoredOnceTheDatabaseHasChanged() throws IOException {
        useAndClose();
        Files.setLastModifiedTime(folder.resolve("hangtime.db"), FileTime.fromMillis(1000));

        assertThat(OpeningCache.glance(folder, "course")).isEmpty();
    }

    @Test
    void aDamagedCopyIsIgnored() throws IOException {
        useAndClose();
        Path copy = folder.resolve("opening.properties");
        Files.writeString(copy, Files.readString(copy).replace("12.5", "?"));

        assertThat(OpeningCache.glance(folder, "course")).isEmpty();
    }

    @Test
    void theDatabaseGivesTheSameOpeningAsTheCopy() {
        useAndClose();

        try (Store store = new Store(folder)) {
            assertThat(OpeningCache.read(store, "course").join())
                    .contains(new Opening(Optional.of(PLACE), Map.of("theme", "dark"), false));
        }
    }

    private void useAndClose() {
        try (Store store = new Store(folder)) {
            Notebook notebook =
                    Notebooks.open(store, "course", Clock.systemUTC()).join();
            notebook.setBookmark(PLACE);
            notebook.setPreference("theme", "dark");
        }
    }
}
