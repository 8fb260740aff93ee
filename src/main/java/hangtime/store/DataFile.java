package hangtime.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps a sound database open in the data folder, and backs it up. Only the saver's thread uses it. */
final class DataFile {
    private static final Duration BETWEEN_BACKUPS = Duration.ofMinutes(15);

    private final Path folder;
    private final Clock clock;
    private final Roster roster;

    /** A folder that has gone is probably on a drive that has. One made in its place would be lost at the next start. */
    private boolean expected;

    private @Nullable Database database;
    private Object identity = "";
    private @Nullable Instant lastBackup;
    private boolean changedSinceBackup;
    private boolean inUse;
    private volatile Optional<LostFile> loss = Optional.empty();
    private volatile String backupProblem = "";

    DataFile(Path folder, boolean expected, Clock clock) {
        this.folder = folder;
        this.expected = expected;
        this.clock = clock;
        roster = new Roster(folder);
    }

    Path folder() {
        return folder;
    }

    Roster roster() {
        return roster;
    }

    Optional<LostFile> loss() {
        return loss;
    }

    /** The backups that are waiting to be restored. */
    List<Backup> offered() {
        return loss.map(LostFile::backups).orElse(List.of());
    }

    String backupProblem() {
        return backupProblem;
    }

    void settleLoss() throws IOException {
        LostFile.settle(folder);
        loss = Optional.empty();
    }

    boolean isMissingItsFolder() {
        return expected && Files.notExists(folder);
    }

    /** Whether the file may no longer hold what was committed to it. */
    boolean isInDoubt() {
        return (inUse && database == null) || hasMoved();
    }

    boolean hasChangedSinceBackup() {
        return changedSinceBackup;
    }

    /** A connection to a file that has been deleted or replaced would go on writing to nowhere. */
    private boolean hasMoved() {
        return database != null && !identity.equals(identity());
    }

    Optional<Database> connection() {
        return Optional.ofNullable(database);
    }

    Database connect() throws SQLException, IOException {
        if (hasMoved()) {
            disconnect();
        }
        if (database == null) {
            if (isMissingItsFolder()) {
                throw new IOException(
                        "its folder is not there. If that is on a USB stick or a network drive, connect it");
            }
            database = openSound();
            identity = identity();
            expected = true;
            inUse = true;
            loss = LostFile.in(folder);
            roster.mend(database, offered());
            if (lastBackup == null) {
                Optional<Backup> newest =
                        new Backups(folder).newestFirst().stream().findFirst();
                lastBackup = newest.map(Backup::made).orElse(null);
                // A crash leaves saved work that no backup has.
                long backedUp = newest.map(backup -> backup.file().toFile().lastModified())
                        .orElse(0L);
                changedSinceBackup |= file().toFile().lastModified() > backedUp;
            }
        }
        return database;
    }

    <T> T commit(Store.Read<T> change) throws SQLException, IOException {
        Database open = connect();
        // A newer Hangtime in another window may have upgraded it since it was opened.
        Schema.refuseNewer(open, Schema.MIGRATIONS);
        T result = open.inTransaction(() -> change.from(open));
        if (hasMoved()) {
            throw new IOException("it was moved or deleted while it was being saved");
        }
        changedSinceBackup = true;
        roster.update(open);
        return result;
    }

    void backUpIfDue() {
        if (lastBackup == null
                || Duration.between(lastBackup, clock.instant()).abs().compareTo(BETWEEN_BACKUPS) > 0) {
            backUp();
        }
    }

    void backUp() {
        if (database == null || !changedSinceBackup) {
            return;
        }
        try {
            if (Profiles.countWork(database) > 0) {
                lastBackup = clock.instant();
                new Backups(folder).make(database, lastBackup, LostFile.toSpare(folder));
            }
            changedSinceBackup = false;
            backupProblem = "";
        } catch (SQLException | IOException notBackedUp) {
            backupProblem = Database.describe(notBackedUp);
            // The work itself is saved. If the cause is damage, connecting again will find it.
            disconnect();
        }
    }

    void close() {
        disconnect();
        inUse = false;
    }

    void disconnect() {
        try {
            if (database != null) {
                database.close();
            }
        } catch (SQLException alreadyBroken) {
            // Nothing is lost by this: whatever was not committed is still in the queue.
        } finally {
            database = null;
        }
    }

    private Database openSound() throws SQLException, IOException {
        // With no backup, an empty file is only one whose making was cut short. Once noted, it is the replacement.
        if (file().toFile().length() == 0
                && !new Backups(folder).newestFirst().isEmpty()
                && !LostFile.isNoted(folder)) {
            if (Files.exists(file())) {
                setAside("empty");
            } else {
                LostFile.note(folder, "The file of saved work, " + Database.FILE_NAME + ", was missing.");
            }
        }
        try {
            return Database.open(folder, Schema.MIGRATIONS);
        } catch (SQLException failure) {
            if (!Database.meansDamage(failure)) {
                throw failure;
            }
            setAside("damaged");
            return Database.open(folder, Schema.MIGRATIONS);
        }
    }

    private void setAside(String how) throws IOException {
        String name = "hangtime-" + how + "-" + UUID.randomUUID().toString().substring(0, 8) + ".db";
        LostFile.note(folder, "The file of saved work was " + how + ", and has been set aside as " + name + ".");
        // SQLite would play the old file's journal into the new file.
        Path journal = folder.resolve(Database.FILE_NAME + "-journal");
        if (Files.exists(journal)) {
            Files.move(journal, folder.resolve(name + "-journal"));
        }
        Files.move(file(), folder.resolve(name));
    }

    private Path file() {
        return folder.resolve(Database.FILE_NAME);
    }

    /** Windows has no file keys, but there an open file cannot be replaced. */
    private Object identity() {
        try {
            return Objects.requireNonNullElse(
                    Files.readAttributes(file(), BasicFileAttributes.class).fileKey(), "there");
        } catch (IOException gone) {
            return new Object();
        }
    }
}
