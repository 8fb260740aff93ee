package hangtime.store;

import hangtime.journal.EarlierText;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Reads a student's work into a notebook whose changes go back to the store. */
public final class Notebooks {
    private Notebooks() {}

    /** The work of whoever was here last. If the file cannot be read the notebook is empty, and the store says why. */
    public static CompletableFuture<Notebook> open(Store store, String course, Clock clock) {
        return store.readCourse(
                        course,
                        database ->
                                read(store, new Tables(database, Tables.latestProfile(database), course), clock, false))
                .thenApply(read -> read.orElseGet(() -> new Notebook(
                        null,
                        Work.none(course),
                        List.of(),
                        Opening.FIRST,
                        new Outbox(store, course, null, null),
                        clock)));
    }

    /** The work of someone who has said who they are, or nothing if the file cannot be read. */
    public static CompletableFuture<Optional<Notebook>> open(Store store, String course, Clock clock, Profile profile) {
        return store.readCourse(
                course, database -> read(store, new Tables(database, profile.id(), course), clock, true));
    }

    private static Notebook read(Store store, Tables tables, Clock clock, boolean chosen) throws SQLException {
        Profile owner = Profiles.all(tables.database()).stream()
                .filter(profile -> profile.id().equals(tables.profile()))
                .findFirst()
                .orElse(new Profile(tables.profile(), Profile.FIRST_NAME, false));
        Work work = tables.work();
        List<EarlierText> earlier = tables.earlierTexts();
        Outbox outbox = new Outbox(store, tables.course(), owner, tables.database());
        outbox.hold(work, earlier);
        if (chosen) {
            // It goes in the queue, so that work can still be read from a full or read-only disk.
            outbox.send("latest", Tables::markLatest);
        }
        return new Notebook(owner, work, earlier, OpeningCache.of(tables), outbox, clock);
    }
}
