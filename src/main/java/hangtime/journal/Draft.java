package hangtime.journal;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.UUID;

/**
 * One version of a student's code for an exercise, or of a game's text. Blank code stands for the exercise's starter,
 * or for a game that has been removed.
 */
public record Draft(String id, Place place, String code, Instant updated) {
    Draft dated(Instant date) {
        return new Draft(id, place, code, date);
    }

    /** This code as an earlier version of its own. The id comes from the code, so keeping it twice keeps it once. */
    Draft asVersionBefore(Draft later) {
        String ownId = UUID.nameUUIDFromBytes((later.id + "\n" + code).getBytes(StandardCharsets.UTF_8))
                .toString();
        return new Draft(ownId, place, code, updated.isBefore(later.updated) ? updated : later.updated.minusMillis(1));
    }
}
