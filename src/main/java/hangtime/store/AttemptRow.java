package hangtime.store;

import hangtime.course.ConceptCheck;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Event;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.text.Names;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An event as the database and hand-in files hold it. A restart is a row with no block. Reviews and concept checks have a
 * line break in an id, where no course has one.
 */
public record AttemptRow(
        String id, Place place, long seed, String answer, boolean correct, Instant made, Optional<Seen> seen) {
    private static final String REVIEW = "\nreview";
    private static final String CONCEPT_CHECK = "\nconcept-check";

    public static AttemptRow of(Event event) {
        return event instanceof Attempt attempt
                ? new AttemptRow(
                        attempt.id(),
                        encode(attempt.place()),
                        attempt.seed(),
                        attempt.answer(),
                        attempt.correct(),
                        attempt.made(),
                        attempt.seen())
                : new AttemptRow(
                        event.id(),
                        new Place(((Event.Restart) event).lesson(), ""),
                        0,
                        "",
                        false,
                        event.made(),
                        Optional.empty());
    }

    public Event event() {
        return eventUnder(id);
    }

    Event eventUnder(String otherId) {
        return place.block().isEmpty()
                ? new Event.Restart(otherId, place.lesson(), made)
                : new Attempt(otherId, decode(place), seed, answer, correct, made, seen);
    }

    static Place encode(AttemptPlace place) {
        if (place instanceof AttemptPlace.InReview review) {
            return new Place(review.question().lesson(), review.question().block() + REVIEW);
        }
        return place instanceof AttemptPlace.InConceptCheck check
                ? new Place(CONCEPT_CHECK, check.question() + "\n" + Names.of(check.round()))
                : (Place) place;
    }

    static AttemptPlace decode(Place place) {
        String block = place.block();
        String question = block.substring(0, Math.max(0, block.lastIndexOf('\n')));
        return Stream.<AttemptPlace>of(
                        new AttemptPlace.InReview(new Place(place.lesson(), question)),
                        new AttemptPlace.InConceptCheck(question, ConceptCheck.Round.BEFORE),
                        new AttemptPlace.InConceptCheck(question, ConceptCheck.Round.AFTER))
                .filter(candidate -> encode(candidate).equals(place))
                .findFirst()
                .orElse(place);
    }
}
