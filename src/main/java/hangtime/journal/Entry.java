package hangtime.journal;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.UUID;

/**
 * A piece of the learning journal: the answer to a prompt, or a free note.
 *
 * @param prompt the question as it was asked, kept so that the entry still makes sense if the lesson changes
 */
public record Entry(String id, Place place, String prompt, String text, Instant created, Instant updated) {
    public static final int LONGEST = 1_000_000;

    static String idOfAnswerAt(Place prompt) {
        return UUID.nameUUIDFromBytes((prompt.lesson() + "\n" + prompt.block()).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    public boolean isNote() {
        return place.block().isEmpty();
    }

    /** A note stays private unless the student chooses to hand it in. */
    public boolean isSharedByDefault() {
        return !isNote();
    }

    Entry dated(Instant date) {
        return new Entry(id, place, prompt, text, created, date);
    }

    /** This text as a note. The id comes from the text, so keeping the same version twice keeps it once. */
    Entry asAnotherVersion() {
        String noteId = UUID.nameUUIDFromBytes((id + "\n" + text).getBytes(StandardCharsets.UTF_8))
                .toString();
        return new Entry(
                noteId, new Place(place.lesson(), ""), (prompt + " (another version)").strip(), text, created, updated);
    }
}
