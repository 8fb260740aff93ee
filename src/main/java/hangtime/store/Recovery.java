package hangtime.store;

import hangtime.journal.Profile;
import hangtime.journal.SaveState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Gets work back from backups, and moves it to another folder. Both only add to what is there, and any notebook that
 * is open has to be opened again afterwards. A failure completes with a {@link BadInputException}.
 */
public record Recovery(Store store) {
    public CompletableFuture<List<Backup>> backups() {
        return store.withFile(file -> new Backups(file.folder()).newestFirst());
    }

    /** Gives the number of pieces of work that came back. */
    public CompletableFuture<Integer> restore(List<Backup> backups) {
        return store.withFile(file -> {
            List<FileContents> held = read(backups);
            int added = store.rework(database -> addAll(held, database));
            if (backups.containsAll(file.offered())) {
                file.settleLoss();
            }
            if (added > 0) {
                file.backUp();
            }
            return added;
        });
    }

    /** Stops offering a backup. It is kept for good, as is the file that was set aside. */
    public CompletableFuture<Path> decline() {
        return store.withFile(file -> {
            LostFile.keepDeclined(file.folder());
            file.settleLoss();
            return file.folder();
        });
    }

    /** Makes a data folder that has vanished again, so that the open notebook's work is written there. */
    public CompletableFuture<SaveState> makeFolderAgain() {
        return store.withFile(file -> {
            Files.createDirectories(file.folder());
            return store.commit();
        });
    }

    /**
     * Saves in another folder from now on, and takes everyone's work along, with any backup that is on offer. The old
     * folder is left as it is. Gives false if it could not be read, so that only the work in memory was taken.
     */
    public CompletableFuture<Boolean> moveTo(Path folder) {
        return store.withFile(old -> {
            if (folder.toAbsolutePath()
                    .normalize()
                    .equals(old.folder().toAbsolutePath().normalize())) {
                return store.rework(database -> true);
            }
            Optional<FileContents> contents = readable(old);
            List<FileContents> all = new ArrayList<>(contents.stream().toList());
            all.addAll(read(contents.isEmpty() ? List.of() : old.offered()));
            List<Profile> everyone = old.roster().known();
            store.changeFile(
                    folder,
                    database -> {
                        makeRoom(database, everyone);
                        Profiles.addAll(database, everyone);
                        addAll(all, database);
                    },
                    database -> {
                        if (Profiles.all(database).size() > 1) {
                            Profiles.dropIfUnused(database, everyone);
                        }
                    });
            return contents.isPresent();
        });
    }

    private static List<FileContents> read(List<Backup> backups) throws SQLException, IOException {
        List<FileContents> held = new ArrayList<>();
        for (Backup backup : backups) {
            held.add(backup.read());
        }
        return held;
    }

    private static Optional<FileContents> readable(DataFile file) {
        // Connecting again checks the file, and offers a backup if it is damaged.
        file.disconnect();
        try {
            return Optional.of(FileContents.of(file.connect()));
        } catch (SQLException | IOException unreadable) {
            return Optional.empty();
        }
    }

    private static int addAll(List<FileContents> files, Database database) throws SQLException {
        int added = 0;
        for (FileContents contents : files) {
            makeRoom(database, contents.profiles());
            added += contents.addTo(database);
        }
        return added;
    }

    /** A profile whose work is waiting in a backup only looks unused. */
    private static void makeRoom(Database database, List<Profile> coming) throws SQLException {
        List<Profile> here = Profiles.all(database);
        if (!coming.isEmpty() && Collections.disjoint(here, coming) && !LostFile.isPending(database)) {
            Profiles.dropIfUnused(database, here);
        }
    }
}
