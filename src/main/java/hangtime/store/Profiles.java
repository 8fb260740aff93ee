package hangtime.store;

import hangtime.journal.Profile;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Everyone's profiles. Each change gives the list as it then stands, or nothing if the file cannot be used. */
public record Profiles(Store store) {

    public CompletableFuture<Optional<List<Profile>>> list() {
        return store.read(Profiles::all);
    }

    public CompletableFuture<Optional<List<Profile>>> create(String name) {
        return change(
                "INSERT INTO profile (id, name, used) VALUES (?, ?, -1)",
                UUID.randomUUID().toString(),
                name);
    }

    public CompletableFuture<Optional<List<Profile>>> rename(Profile profile, String name) {
        return change("UPDATE profile SET name = ? WHERE id = ?", name, profile.id());
    }

    public CompletableFuture<Optional<List<Profile>>> setDeleted(Profile profile, boolean deleted) {
        return change("UPDATE profile SET deleted = ? WHERE id = ?", deleted, profile.id());
    }

    static List<Profile> all(Database database) throws SQLException {
        return database.query(
                "SELECT id, name, deleted FROM profile ORDER BY name COLLATE NOCASE",
                row -> new Profile(row.getString(1), row.getString(2), row.getBoolean(3)));
    }

    /** Makes a profile or brings it back. A new one is numbered if someone else here has its name. */
    static Profile ensure(Database database, Profile wanted) throws SQLException {
        List<Profile> present = all(database);
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        present.forEach(other -> taken.add(other.name()));
        String name = wanted.name();
        for (int number = 2; taken.contains(name); number++) {
            name = wanted.name() + " " + number;
        }
        database.update(
                "INSERT INTO profile (id, name, used) VALUES (?, ?, -1) ON CONFLICT DO UPDATE SET deleted = 0",
                wanted.id(),
                name);
        return all(database).stream()
                .filter(profile -> profile.id().equals(wanted.id()))
                .findFirst()
                .orElseThrow();
    }

    /** Whether the app has to ask who is there. */
    static boolean areSeveral(Database database) throws SQLException {
        return all(database).stream().filter(profile -> !profile.deleted()).count() > 1;
    }

    private CompletableFuture<Optional<List<Profile>>> change(String sql, Object... values) {
        return store.read(database -> {
            database.update(sql, values);
            return all(database);
        });
    }
}
