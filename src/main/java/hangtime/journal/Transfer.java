package hangtime.journal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** Takes a student's work out of the file, and brings work in. Each gives nothing if the file cannot be used. */
public record Transfer(Store store) {
    /** Whether a folder holds saved work. Asking the store would make an empty file there. */
    public static boolean hasWork(Path folder) {
        return Files.isRegularFile(folder.resolve(Database.FILE_NAME));
    }

    public CompletableFuture<Optional<Portfolio>> take(Profile profile) {
        return store.read(database -> take(database, profile));
    }

    /**
     * Merges work into a profile, which is made if it is not here. Nothing is lost on either side, and bringing the same
     * work in again changes nothing. A notebook that is open on that profile has to be opened again.
     */
    public CompletableFuture<Optional<Merge.Outcome>> bring(Portfolio work, Profile into) {
        return store.read(database -> {
            Merge merge = new Merge(database, work, into);
            database.inTransaction(merge::run);
            return merge.outcome();
        });
    }

    static Portfolio take(Database database, Profile profile) throws SQLException {
        List<Work> courses = new ArrayList<>();
        for (String course : database.query(
                "SELECT course FROM attempt WHERE profile = ?1 UNION SELECT course FROM entry WHERE profile = ?1"
                        + " UNION SELECT course FROM kept_run WHERE profile = ?1 UNION SELECT course FROM draft WHERE profile = ?1",
                row -> row.getString(1),
                profile.id())) {
            courses.add(new Tables(database, profile.id(), course).work());
        }
        Map<String, String> preferences = new TreeMap<>();
        new Tables(database, profile.id(), "")
                .preferences()
                .forEach(stored -> preferences.put(stored.getKey(), stored.getValue()));
        return new Portfolio(profile, courses, preferences);
    }
}
