package hangtime.store;

import static java.util.stream.Collectors.toSet;

import hangtime.io.WholeFile;
import hangtime.journal.Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A second copy of a shared folder's profiles. A file that is begun again after damage would otherwise look like a
 * lone student's, and open for whoever came next.
 */
final class Roster {
    static final String FILE_NAME = "profiles.properties";
    private static final String PRESENT = "profile.";
    private static final String DELETED = "deleted.";

    private final Path file;

    /** As the database last had them, which outlasts the folder itself. */
    private volatile List<Profile> seen = List.of();

    private Set<Profile> written = Set.of();

    Roster(Path folder) {
        file = folder.resolve(FILE_NAME);
    }

    /** Everyone who is known to use the folder, even if its database cannot be read. */
    List<Profile> known() {
        Map<String, Profile> byId = new LinkedHashMap<>();
        Stream.concat(read().stream(), seen.stream()).forEach(profile -> byId.putIfAbsent(profile.id(), profile));
        return List.copyOf(byId.values());
    }

    /** Gives a newly opened database the profiles that it lacks, with those of any backups that are on offer. */
    void mend(Database database, List<Backup> offered) throws SQLException, IOException {
        List<Profile> lacking = new ArrayList<>(known());
        for (Backup backup : offered) {
            try (Database copy = Database.readOnly(backup.file())) {
                lacking.addAll(Profiles.all(copy));
            }
        }
        Profiles.all(database)
                .forEach(here -> lacking.removeIf(profile -> profile.id().equals(here.id())));
        if (!lacking.isEmpty()) {
            database.inTransaction(() -> Profiles.addAll(database, lacking));
        }
        written = read();
        update(database);
    }

    void update(Database database) throws SQLException {
        seen = Profiles.all(database);
        if (seen.size() < 2 || written.equals(Set.copyOf(seen))) {
            return;
        }
        Properties names = new Properties();
        seen.forEach(
                profile -> names.setProperty((profile.deleted() ? DELETED : PRESENT) + profile.id(), profile.name()));
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            names.store(bytes, "Who shares this folder, in case hangtime.db is lost.");
            WholeFile.write(file, bytes.toByteArray());
            written = Set.copyOf(seen);
        } catch (IOException notYet) {
            // The next save tries again, and reports a folder that cannot be written to.
        }
    }

    private Set<Profile> read() {
        Properties names = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            names.load(in);
        } catch (IOException | IllegalArgumentException noneOrDamaged) {
            return Set.of();
        }
        return names.stringPropertyNames().stream()
                .filter(key -> key.startsWith(PRESENT) || key.startsWith(DELETED))
                .map(key -> new Profile(
                        key.substring(key.indexOf('.') + 1), names.getProperty(key), key.startsWith(DELETED)))
                .collect(toSet());
    }
}
