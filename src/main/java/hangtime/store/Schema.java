package hangtime.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/** The file's tables, as the list of migrations that builds them. A released migration never changes. */
final class Schema {
    static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE profile (
                id TEXT PRIMARY KEY, name TEXT NOT NULL, used INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0);
            CREATE TABLE entry (
                id TEXT NOT NULL, profile TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL, block TEXT NOT NULL,
                prompt TEXT NOT NULL, text TEXT NOT NULL, created INTEGER NOT NULL, updated INTEGER NOT NULL,
                PRIMARY KEY (profile, course, id));
            CREATE TABLE attempt (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL,
                block TEXT NOT NULL, seed INTEGER NOT NULL, answer TEXT NOT NULL, correct INTEGER NOT NULL,
                made INTEGER NOT NULL);
            CREATE INDEX attempt_by_owner ON attempt (profile, course);
            CREATE TABLE bookmark (
                profile TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL, blocks_above REAL NOT NULL,
                PRIMARY KEY (profile, course));
            CREATE TABLE preference (
                profile TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (profile, name));
            """, """
            CREATE TABLE kept_run (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, course TEXT NOT NULL, name TEXT NOT NULL,
                recording TEXT NOT NULL, picture TEXT NOT NULL);
            """, """
            CREATE TABLE draft (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL,
                block TEXT NOT NULL, code TEXT NOT NULL, updated INTEGER NOT NULL);
            CREATE INDEX draft_by_owner ON draft (profile, course);
            """, """
            CREATE TABLE earlier_text (
                profile TEXT NOT NULL, course TEXT NOT NULL, entry TEXT NOT NULL,
                text TEXT NOT NULL, written INTEGER NOT NULL);
            CREATE INDEX earlier_text_by_entry ON earlier_text (profile, course, entry);
            """, """
            ALTER TABLE attempt ADD COLUMN seen_numbers TEXT;
            ALTER TABLE attempt ADD COLUMN seen_ask TEXT;
            ALTER TABLE attempt ADD COLUMN seen_options TEXT;
            ALTER TABLE attempt ADD COLUMN seen_answer TEXT;
            ALTER TABLE attempt ADD COLUMN seen_credit REAL;
            ALTER TABLE attempt ADD COLUMN seen_marking TEXT;
            CREATE TABLE unchecked_answer (
                profile TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL, block TEXT NOT NULL,
                seed INTEGER NOT NULL, numbers TEXT NOT NULL, answer TEXT NOT NULL,
                PRIMARY KEY (profile, course, lesson, block));
            """, """
            -- The tables stay as they are. Drafts now hold games too, which an older release would hand in as code.
            """);

    private Schema() {}

    static void refuseNewer(Database database, List<String> migrations) throws SQLException, IOException {
        int found = version(database);
        if (found > migrations.size()) {
            throw new IOException("it was written by a newer Hangtime (format " + found + ", and this one reads up to "
                    + migrations.size() + "). It has not been touched: open it with the newer version");
        }
    }

    /** Brings a file up to date, in one transaction and after a backup. */
    static void migrate(Database database, List<String> migrations) throws SQLException, IOException {
        int found = version(database);
        if (found >= migrations.size()) {
            return;
        }
        Path backup = database.file()
                .resolveSibling("hangtime-format-" + found + "-"
                        + UUID.randomUUID().toString().substring(0, 8) + ".db");
        try {
            if (found > 0) {
                database.copyTo(backup);
            }
            database.inTransaction(() -> {
                // Another copy of the app may have got here first.
                for (int version = version(database); version < migrations.size(); version++) {
                    database.script(migrations.get(version));
                    database.script("PRAGMA user_version = " + (version + 1));
                }
                return database;
            });
        } catch (SQLException failure) {
            // The file rolls back to what it was, and a backup for each retry would fill the disk.
            Files.deleteIfExists(backup);
            throw failure;
        }
    }

    private static int version(Database database) throws SQLException {
        return database.query("PRAGMA user_version", row -> row.getInt(1)).get(0);
    }
}
