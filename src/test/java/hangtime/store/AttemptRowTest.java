package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.ConceptCheck;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Event;
import hangtime.journal.Place;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AttemptRowTest {
    private static final Instant THEN = Instant.EPOCH;

    /** The stored ids are those of the first release. */
    static Stream<Arguments> forms() {
        Place question = new Place("gravity", "mass");
        return Stream.of(
                Arguments.of(question, question),
                Arguments.of(new AttemptPlace.InReview(question), new Place("gravity", "mass\nreview")),
                Arguments.of(
                        new AttemptPlace.InConceptCheck("mass", ConceptCheck.Round.BEFORE),
                        new Place("\nconcept-check", "mass\nbefore")),
                Arguments.of(
                        new AttemptPlace.InConceptCheck("mass", ConceptCheck.Round.AFTER),
                        new Place("\nconcept-check", "mass\nafter")),
                Arguments.of(new Place("gravity", "mass\nafter"), new Place("gravity", "mass\nafter")));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachPlaceIsStoredAsItAlwaysWas(AttemptPlace place, Place stored) {
        Attempt attempt = new Attempt("a", place, 7, "Both", true, THEN);
        AttemptRow row = new AttemptRow("a", stored, 7, "Both", true, THEN, Optional.empty());

        assertThat(AttemptRow.of(attempt)).isEqualTo(row);
        assertThat(row.event()).isEqualTo(attempt);
    }

    @Test
    void aRestartIsARowWithNoBlock() {
        Event restart = new Event.Restart("r", "gravity", THEN, Set.of());
        AttemptRow row = new AttemptRow("r", new Place("gravity", ""), 0, "", false, THEN, Optional.empty());

        assertThat(AttemptRow.of(restart)).isEqualTo(row);
        assertThat(row.event()).isEqualTo(restart);
    }
}
