package hangtime.journal;

import java.time.Instant;

/**
 * A piece of the learning journal: the answer to a prompt, or a free note.
 *
 * @param prompt the question as it was asked, kept so that the entry still makes sense if the lesson changes
 */
public record Entry(String id, Place place, String prompt, String text, Instant created, Instant updated) {
    public static final int LONGEST = 1_000_000;

    public boolean isNote() {
        return place.block().isEmpty();
    }
}
