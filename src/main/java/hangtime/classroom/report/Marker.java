package hangtime.classroom.report;

import hangtime.course.task.Posed;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Seen;
import hangtime.study.Grade;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Grades a class's attempts. A class gives the same few answers, and a challenge or a hunt has to be simulated. */
final class Marker {
    record Marked(Attempt attempt, Grade grade, Optional<Task> task) {
        /** The answer in plain words. What a disputed file says of that is no more to be trusted than its mark. */
        String answer() {
            if (attempt.seen().isPresent() && grade.basis() != Grade.Basis.DISPUTED) {
                return Excerpts.answerIn(attempt);
            }
            return grade.fit()
                    .flatMap(fit -> task.flatMap(today -> Posed.of(today.withNumbers(fit.numbers()), attempt.seed()))
                            .map(posed -> Excerpts.of(posed.show(fit.answer()))))
                    .filter(words -> !words.isBlank())
                    .orElseGet(() -> Excerpts.stored(attempt.answer()));
        }

        /** A question's right answer in plain words, or empty unless it is known to be that of what the student saw. */
        String solution() {
            if (!(task.orElse(null) instanceof Quiz today) || grade.basis() != Grade.Basis.AGREED) {
                return "";
            }
            return grade.fit()
                    .filter(Grade.Fit::sameNumbers)
                    .map(fit -> today.withNumbers(fit.numbers()))
                    .filter(this::isMarkedAsSeen)
                    .map(quiz -> Excerpts.of(quiz.pose(attempt.seed()).key().solution()))
                    .orElse("");
        }

        private boolean isMarkedAsSeen(Task own) {
            return attempt.seen()
                    .flatMap(seen -> Posed.of(own, attempt.seed()).map(posed -> Grade.isMarkedAsSeen(posed, seen)))
                    .orElse(false);
        }
    }

    private record Asked(AttemptPlace place, long draw, String answer, boolean correct, Optional<Seen> seen) {}

    private final Map<Asked, Optional<Grade>> known = new HashMap<>();

    /** Nothing, if the task is not marked from the course. */
    Optional<Marked> mark(Task task, Attempt attempt) {
        long draw = task.draws() == Integer.MAX_VALUE ? attempt.seed() : Math.floorMod(attempt.seed(), task.draws());
        Asked asked = new Asked(attempt.place(), draw, attempt.answer(), attempt.correct(), attempt.seen());
        return known.computeIfAbsent(asked, any -> Grade.of(task, attempt))
                .map(grade -> new Marked(attempt, grade, Optional.of(task)));
    }
}
