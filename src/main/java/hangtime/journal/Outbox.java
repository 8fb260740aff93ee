package hangtime.journal;

import java.sql.SQLException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sends one notebook's changes to the store, and puts back any of its work that the file turns out to lack. */
final class Outbox {
    interface Save {
        void to(Tables tables) throws SQLException;
    }

    private final @Nullable Store store;
    private final String course;
    private final @Nullable Profile profile;
    private final Profile unclaimed = new Profile(UUID.randomUUID().toString(), Profiles.UNCLAIMED, false);

    /** How to put each piece of work back, oldest first. The saver's thread reads it too. */
    private final Map<Object, Save> held = Collections.synchronizedMap(new LinkedHashMap<>());

    /** The connection that is known to have all of the work. Only the saver's thread touches this. */
    private @Nullable Database complete;

    /** With no store, nothing is sent. With no profile, the file could not be read, and nobody has said who they are. */
    Outbox(@Nullable Store store, String course, @Nullable Profile profile, @Nullable Database readFrom) {
        this.store = store;
        this.course = course;
        this.profile = profile;
        complete = readFrom;
        if (store != null) {
            // A notebook that was opened unread has been saved by now, and is not this one's to put back.
            store.forgetNotebook(keyOf(null));
            store.mendWith(keyOf(profile), this::mend);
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
            store.mendWith(keyOf(profile), this::mend);
            store.write(List.of(this, key), database -> {
                Optional<Tables> tables = mend(database);
                if (tables.isPresent()) {
                    save.to(tables.get());
                }
            });
        }
    }

    private Object keyOf(@Nullable Profile owner) {
        return List.of(owner == null ? "" : owner.id(), course);
    }

    /** After any break in the connection the file may be a new one, or an older one. */
    private Optional<Tables> mend(Database database) throws SQLException {
        Optional<String> owner = ownerIn(database);
        if (owner.isEmpty()) {
            return Optional.empty();
        }
        Tables tables = new Tables(database, owner.get(), course);
        if ((profile != null && tables.restoreProfile(profile.name())) || !database.equals(complete)) {
            for (Save putBack : allHeld()) {
                putBack.to(tables);
            }
            complete = database;
        }
        return Optional.of(tables);
    }

    /** A guess among several students could put one's words in another's journal. A bookmark alone is worth no profile. */
    private Optional<String> ownerIn(Database database) throws SQLException {
        if (profile != null) {
            return Optional.of(profile.id());
        }
        if (!Profiles.areSeveral(database)) {
            return Optional.of(Tables.latestProfile(database));
        }
        return held.isEmpty()
                ? Optional.empty()
                : Optional.of(Profiles.ensure(database, unclaimed).id());
    }

    private List<Save> allHeld() {
        synchronized (held) {
            return List.copyOf(held.values());
        }
    }
}
