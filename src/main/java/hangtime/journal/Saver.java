package hangtime.journal;

import java.time.Instant;
import java.util.function.Supplier;

/** Takes each change to a notebook, to keep it. No method may wait for a disk. */
public interface Saver {
    /** Keeps nothing. */
    Saver NONE = new Saver() {};

    default void save(Entry entry) {}

    default void save(EarlierText earlier) {}

    default void save(Event event) {}

    default void save(Unchecked answer) {}

    default void save(KeptRun run) {}

    default void save(Draft draft) {}

    /** For a draft that is slow to make. It may be made on another thread, or never if a later one takes its id. */
    default void save(String draftId, Supplier<Draft> draft) {}

    default void save(Bookmark bookmark) {}

    default void savePreference(String name, String value) {}

    /** The notebook has let its oldest text of an entry go. */
    default void forget(EarlierText earlier) {}

    /** The notebook has let an old version of a game go. */
    default void forget(String draftId, Instant updated) {}
}
