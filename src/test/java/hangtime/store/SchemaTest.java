package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    private static final String FIRST = "CREATE TABLE note (text TEXT); INSERT INTO note VALUES ('old');";

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheFirstFormat() throws IOException, SQLException {
        Database.open(folder, List.of(FIRST)).close();
    }

    private static List<String> notes(Path folder, String... migrations) throws IOException, SQLException {
        try (Database database = Database.open(folder, List.of(migrations))) {
            return database.query("SELECT text FROM note", row -> row.getString(1));
        }
    }

    private List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.endsWith(Database.FILE_NAME)).toList();
        }
    }

    @Test
    void aMigrationLeavesABackupOfTheOldFormat(@TempDir Path restored) throws IOException, SQLException {
        assertThat(notes(folder, FIRST, "UPDATE note SET text = 'new'")).containsExactly("new");
        assertThat(backups()).hasSize(1);
        Files.copy(backups().get(0), restored.resolve(Database.FILE_NAME));
        assertThat(notes(restored, FIRST)).containsExactly("old");
    }

    @Test
    void aFailedMigrationChangesNothingAndItsRetriesDoNotPileUpBackups() throws IOException, SQLException {
        for (int retry = 0; retry < 3; retry++) {
            assertThatThrownBy(() -> notes(folder, FIRST, "DELETE FROM note;", "DROP TABLE missing;"))
                    .isInstanceOf(SQLException.class);
        }
        assertThat(notes(folder, FIRST)).containsExactly("old");
        assertThat(backups()).isEmpty();
    }
}
