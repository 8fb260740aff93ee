package hangtime.store;

import hangtime.journal.Profile;
import hangtime.journal.SaveState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;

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
            AtomicInteger added = new AtomicInteger();
            List<FileContents> held = read(backups);
            store.rework(database -> {
                for (FileContents holdings : held) {
                    added.addAndGet(restore(holdings, database));
                }
            });
            if (file.loss().filter(loss -> backups.containsAll(loss.backups())).isPresent()) {
                file.settleLoss();
            }
            return added.get();
        });
    }

    /** Stops offering a backup. The backups and the file that was set aside all stay. */
    public CompletableFuture<Path> decline() {
        return store.withFile(file -> {
            file.settleLoss();
            return file.folder();
        });
    }

    /** Makes a data folder that has vanished again, so that the open notebook's work is written there. */
    public CompletableFuture<SaveState> makeFolderAgain() {
        return store.withFile(file -> Files.createDirectories(file.folder())).thenCompose(made -> store.flush());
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
                store.rework(database -> {});
                return true;
            }
            Optional<FileContents> holdings = readable(old);
            List<FileContents> offered = holdings.isEmpty()
                    ? List.of()
                    : read(old.loss().map(LostFile::backups).orElse(List.of()));
            // A lone profile that is there already is no stand-in for the backup's student.
            boolean inUse = Transfer.hasWork(folder);
            store.changeFile(
                    folder,
                    database -> {
                        if (holdings.isPresent()) {
                            add(holdings.get(), database);
                        }
                    },
                    database -> {
                        for (FileContents backup : offered) {
                            if (inUse) {
                                add(backup, database);
                            } else {
                                restore(backup, database);
                            }
                        }
                        if (Profiles.areSeveral(database)) {
                            dropUnusedFirstProfile(database);
                        }
                    });
            return holdings.isPresent();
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
        try {
            return Optional.of(FileContents.of(file.connect()));
        } catch (SQLException | IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A new file is given a first profile. Whatever has been done in that belongs to the backup's student, if it has only one. */
    private static int restore(FileContents backup, Database database) throws SQLException {
        List<Profile> theirs = present(backup.profiles());
        List<Profile> here = present(Profiles.all(database));
        boolean standIn = theirs.size() == 1
                && here.size() == 1
                && isUnnamed(here.get(0))
                && backup.profiles().stream()
                        .noneMatch(profile -> profile.id().equals(here.get(0).id()));
        Optional<FileContents> since =
                standIn ? Optional.of(FileContents.withdraw(database, here.get(0))) : Optional.empty();
        int added = add(backup, database);
        if (since.isPresent()) {
            since.get().addTo(database, any -> theirs.get(0));
        }
        return added;
    }

    private static int add(FileContents holdings, Database database) throws SQLException {
        if (holdings.portfolios().stream()
                .allMatch(portfolio -> portfolio.courses().isEmpty() && isUnnamed(portfolio.profile()))) {
            return 0;
        }
        dropUnusedFirstProfile(database);
        return holdings.addTo(database, UnaryOperator.identity());
    }

    /** Otherwise a lone student would be asked who they are, for a profile that they never made or used. */
    private static void dropUnusedFirstProfile(Database database) throws SQLException {
        for (Profile profile : present(Profiles.all(database))) {
            if (isUnnamed(profile) && Transfer.take(database, profile).courses().isEmpty()) {
                FileContents.withdraw(database, profile);
            }
        }
    }

    private static boolean isUnnamed(Profile profile) {
        return profile.name().equals(Profile.FIRST_NAME);
    }

    private static List<Profile> present(List<Profile> profiles) {
        return profiles.stream().filter(profile -> !profile.deleted()).toList();
    }
}
