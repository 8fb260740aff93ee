package hangtime.classroom.handin;

import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.journal.Work;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The note that a SCORM package adds to a hand-in that lacks some of the student's answers. */
public final class GapNote {
    /** Files hold it, so it never changes. */
    private static final String HEADING = "From Hangtime: not all of the work";

    private GapNote() {}

    /** The note for a hand-in that was {@code made} at this moment. */
    public static Entry of(String lesson, String words, Instant made) {
        return new Entry(UUID.randomUUID().toString(), new Place(lesson, ""), HEADING, words, made, made);
    }

    /**
     * The words of the note that was added to this very hand-in. A student cannot give a note a heading, but importing
     * a hand-in makes its note one of their own, and only the date tells that apart.
     */
    public static Optional<String> in(Work work, Instant made) {
        return work.entries().stream()
                .filter(entry -> entry.isNote()
                        && entry.prompt().equals(HEADING)
                        && entry.created().equals(made))
                .findFirst()
                .map(Entry::text);
    }
}
