package hangtime.journal;

import hangtime.course.ConceptCheck;

/** Where an attempt was made. Only those at a {@link Place} show on a lesson's page, or count in its progress. */
public sealed interface AttemptPlace permits Place, AttemptPlace.InReview, AttemptPlace.InConceptCheck {
    record InReview(Place question) implements AttemptPlace {}

    record InConceptCheck(String question, ConceptCheck.Round round) implements AttemptPlace {}
}
