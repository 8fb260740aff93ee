package hangtime.journal;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends one notebook's changes to the store, and can send all of its work again if the file has lost it. */
final class Outbox {
    interface Save {
        void to(Tables tables) throws SQLException;
    }

    private final @Nullable Store store;
    private final String course;
    private final @Nullable String profile;

    /** How to write each piece of work, oldest first. The saver's thread reads it too. */
    private final Map<Object, Save> work = Collections.synchronizedMap(new LinkedHashMap<>());

    /**
     * With no store, nothing is sent. The profile is unknown when the file could not be read, and the work then goes to
     * whoever turns out to have used it last.
     */
    Outbox(@Nullable Store store, String course, @Nullable String profile) {
        this.store = store;
        this.course = course;
        this.profile = profile;
    }

    String course() {
        return course;
    }

    /** Notes how to write the latest version of a piece of work, and returns the key that {@link #send} takes. */
    Object hold(Object key, Save save) {
        work.put(key, save);
        return key;
    }

    void forget(Object key) {
        work.remove(key);
    }

    void send(Object key) {
        send(key, requireNonNull(work.get(key)));
    }

    /** Sends something that is not worth holding, such as a bookmark. */
    void send(Object key, Save save) {
        if (store == null) {
            return;
        }
        store.write(List.of(this, key), database -> {
            Tables tables = new Tables(database, profile == null ? Tables.latestProfile(database) : profile, course);
            if (tables.restoreProfile()) {
                for (Save lost : allWork()) {
                    lost.to(tables);
                }
            }
            save.to(tables);
        });
    }

    private List<Save> allWork() {
        synchronized (work) {
            return List.copyOf(work.values());
        }
    }
}
