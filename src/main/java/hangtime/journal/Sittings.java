package hangtime.journal;

import hangtime.course.ConceptCheck;
import hangtime.course.task.Quiz;
import hangtime.text.Names;

/** Where a concept check's answers are saved. They are attempts in a lesson that no course can have. */
public final class Sittings {
    private static final String LESSON = "\nconcept-check";

    private Sittings() {}

    public static Place placeOf(Quiz question, ConceptCheck.Round round) {
        return new Place(LESSON, question.id() + "\n" + Names.of(round));
    }

    public static boolean holds(Place place) {
        return place.lesson().equals(LESSON);
    }

    public static boolean isTaken(ConceptCheck check, ConceptCheck.Round round, Notebook notebook) {
        return check.questions().stream()
                .anyMatch(
                        question -> !notebook.history(placeOf(question, round)).isEmpty());
    }
}
