package hangtime.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;

/**
 * Gets work back from backups, and moves it to another folder. Both only add to what is there, and any notebook that
 * is open has to be opened again afterwards. A failure completes with a {@link BadInputException}.
 */
public record Rescue(Store store) {
    public CompletableFuture<List<Backup>> backups() {
        return store.withFile(file -> new Backups(file.folder()).newestFirst());
    }

    /** Gives the number of pieces of work that came back. */
    public CompletableFuture<Integer> restore(List<Backup> backups) {
        return store.withFile(file -> {
            AtomicInteger added = new AtomicInteger();
            for (Backup backup : backups) {
                Holdings holdings = backup.read();
                file.commit(database -> added.addAndGet(restore(holdings, database)));
            }
            store.forgetNotebook();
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

    /** Saves in another folder from now on, and takes everyone's work along. The old folder is left as it is. */
    public CompletableFuture<Path> moveTo(Path folder) {
        return store.withFile(old -> {
            if (folder.toAbsolutePath()
                    .normalize()
                    .equals(old.folder().toAbsolutePath().normalize())) {
                return folder;
            }
            // If the old file cannot be read, the open notebook's work is all that there is to take.
            Optional<Holdings> holdings = readable(old);
            store.changeFile(
                    folder,
                    database -> {
                        if (holdings.isPresent()) {
                            add(holdings.get(), database);
                        }
                    },
                    database -> {
                        if (Profiles.areSeveral(database)) {
                            dropUnusedFirstProfile(database);
                        }
                    });
            return folder;
        });
    }

    private static Optional<Holdings> readable(DataFile file) {
        try {
            return Optional.of(Holdings.of(file.connect()));
        } catch (SQLException | IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A new file is given a first profile. Whatever has been done in that belongs to the backup's student, if it has only one. */
    private static int restore(Holdings backup, Database database) throws SQLException {
        List<Profile> theirs = present(backup.profiles());
        List<Profile> here = present(Profiles.all(database));
        boolean standIn = theirs.size() == 1
                && here.size() == 1
                && isUnnamed(here.get(0))
                && backup.profiles().stream()
                        .noneMatch(profile -> profile.id().equals(here.get(0).id()));
        Optional<Holdings> since = standIn ? Optional.of(Holdings.withdraw(database, here.get(0))) : Optional.empty();
        int added = add(backup, database);
        if (since.isPresent()) {
            since.get().addTo(database, any -> theirs.get(0));
        }
        return added;
    }

    private static int add(Holdings holdings, Database database) throws SQLException {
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
                Holdings.withdraw(database, profile);
            }
        }
    }

    private static boolean isUnnamed(Profile profile) {
        return profile.name().equals(Profiles.FIRST_NAME);
    }

    private static List<Profile> present(List<Profile> profiles) {
        return profiles.stream().filter(profile -> !profile.deleted()).toList();
    }
}
