package hangtime.journal;

import java.sql.SQLException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends one notebook's changes to the store, and puts back any of its work that the file turns out to lack. */
final class Outbox {
    interface Save {
        void to(Tables tables) throws SQLException;
    }

    private final @Nullable Store store;
    private final String course;
    private final @Nullable Profile profile;

    /** How to put each piece of work back, oldest first. The saver's thread reads it too. */
    private final Map<Object, Save> held = Collections.synchronizedMap(new LinkedHashMap<>());

    /** The connection that is known to have all of the work. Only the saver's thread touches this. */
    private @Nullable Database complete;

    /** With no store, nothing is sent. With no profile, the work goes to whoever turns out to have used the file last. */
    Outbox(@Nullable Store store, String course, @Nullable Profile profile, @Nullable Database readFrom) {
        this.store = store;
        this.course = course;
        this.profile = profile;
        complete = readFrom;
        if (store != null) {
            store.mendWith(this::mend);
        }
    }

    String course() {
        return course;
    }

    /** Notes how to put a piece of work back. That must leave alone anything newer, from another window. */
    void hold(Object key, Save putBack) {
        held.put(key, putBack);
    }

    void forget(Object key) {
        held.remove(key);
    }

    void send(Object key, Save save) {
        if (store != null) {
            store.mendWith(this::mend);
            store.write(List.of(this, key), database -> save.to(mend(database)));
        }
    }

    /** After any break in the connection the file may be a new one, or an older one. */
    private Tables mend(Database database) throws SQLException {
        Tables tables = new Tables(database, profile == null ? Tables.latestProfile(database) : profile.id(), course);
        if ((profile != null && tables.restoreProfile(profile.name())) || !database.equals(complete)) {
            for (Save putBack : allHeld()) {
                putBack.to(tables);
            }
            complete = database;
        }
        return tables;
    }

    private List<Save> allHeld() {
        synchronized (held) {
            return List.copyOf(held.values());
        }
    }
}
