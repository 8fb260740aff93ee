package hangtime.classroom.homework;

import hangtime.course.task.Exercise;
import hangtime.course.task.TaskName;
import hangtime.journal.Attempt;
import hangtime.journal.Place;
import java.util.List;

/** Finds code that may be right, but that has no mark because Check was never pressed on it. */
public final class UncheckedCode {
    private UncheckedCode() {}

    /** Whether it is none of the programs that were checked there, and none that the exercise could have begun with. */
    public static boolean is(String code, Exercise exercise, Place place, List<Attempt> history) {
        TaskName source = exercise.sourceIn(place.lesson());
        Place before = new Place(source.lesson(), source.block());
        return !code.isBlank()
                && Exercise.differ(code, exercise.starter())
                && history.stream()
                        .filter(attempt -> attempt.place().equals(place)
                                || (attempt.correct() && attempt.place().equals(before)))
                        .allMatch(attempt -> Exercise.differ(code, attempt.answer()));
    }
}
