package hangtime.classroom.report;

import static java.util.stream.Collectors.toSet;

import hangtime.journal.Event;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.time.Instant;
import java.util.Set;

/** The part of one hand-in that belongs to the course being reported on. */
public record Submission(String file, Profile student, Instant made, boolean full, Work work) {
    String name() {
        return student.name();
    }

    Set<String> attemptIds() {
        return work.history().stream().map(Event::id).collect(toSet());
    }
}
