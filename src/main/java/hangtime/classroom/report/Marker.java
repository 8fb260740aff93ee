package hangtime.classroom.report;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Marks stored answers again, from the course. What a file says about being right is never used. */
final class Marker {
    /** An answer and its mark. Its seed says which numbers the student was given. */
    record Marked(Attempt attempt, Verdict verdict) {}

    private record Asked(AttemptPlace place, long draw, String answer) {}

    /** A class gives the same few answers, and a challenge or a hunt has to be simulated. */
    private final Map<Asked, Optional<Verdict>> known = new HashMap<>();

    /** Nothing, if the task cannot be marked here. It throws if the answer does not fit the task as it now stands. */
    Optional<Marked> mark(Task task, Attempt attempt) {
        long draw = task.draws() == Integer.MAX_VALUE ? attempt.seed() : Math.floorMod(attempt.seed(), task.draws());
        return known.computeIfAbsent(
                        new Asked(attempt.place(), draw, attempt.answer()), asked -> task.mark(draw, asked.answer()))
                .map(verdict -> new Marked(attempt, verdict));
    }
}
