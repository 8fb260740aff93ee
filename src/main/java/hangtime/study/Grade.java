package hangtime.study;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Posed;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.Seen;
import hangtime.text.BadInputException;
import java.util.Map;
import java.util.Optional;

/**
 * What an attempt is worth today. While its task is marked as it was when the student saw it, the answer is marked
 * again, which catches a false "correct". Once that has changed, the credit that they were given stands.
 *
 * @param fit absent if the answer says nothing about the task as it now stands
 * @param today what the answer would earn if it were given now, absent if no task would take it
 */
public record Grade(double credit, Basis basis, Optional<Fit> fit, Optional<Double> today) {
    public Grade(double credit, Basis basis, Optional<Fit> fit) {
        this(credit, basis, fit, fit.map(one -> one.verdict().credit()));
    }

    /** How the credit was arrived at. */
    public enum Basis {
        /** The course and the attempt agree. */
        AGREED,
        /** The task has changed and would now mark it otherwise, so the credit is the one that was given. */
        KEPT,
        /** The task has not changed, and the attempt claims another mark than it gives. */
        DISPUTED,
        /** The attempt does not hold what was seen, and the course marks it otherwise. */
        MARKED_OTHERWISE,
        /** The attempt does not hold what was seen, and is no answer to any task. */
        UNMARKED,
        /** The task is no longer in the course. */
        GONE
    }

    /**
     * An answer as today's task takes it.
     *
     * @param numbers those to pose the task with, or none if its seed draws the right ones
     * @param sameNumbers whether the task is then known to show the numbers that the answer was given for
     */
    public record Fit(Map<String, Double> numbers, String answer, Verdict verdict, boolean sameNumbers) {}

    /** Nothing, if the task is not marked from the course. */
    public static Optional<Grade> of(Task task, Attempt attempt) {
        return Posed.of(task, attempt.seed()).map(drawn -> {
            Seen seen = attempt.seen().orElse(null);
            if (seen == null) {
                return unseen(drawn, task.draws() > 1, attempt);
            }
            Optional<Posed> held = withOwnNumbers(task, drawn, seen);
            return against(seen, held.orElse(drawn), held.map(Posed::numbers).orElse(Map.of()), attempt);
        });
    }

    public static Grade withNoTask(Attempt attempt) {
        return attempt.seen()
                .map(seen -> new Grade(seen.credit(), Basis.GONE, Optional.empty()))
                .orElse(new Grade(0, Basis.UNMARKED, Optional.empty()));
    }

    /** The numbers that the student saw, or none where their seed still does as well. */
    static Map<String, Double> numbersFor(Task task, Attempt attempt) {
        return attempt.seen()
                .filter(seen -> !seen.numbers().isEmpty())
                .flatMap(seen -> Posed.of(task, attempt.seed()).flatMap(drawn -> withOwnNumbers(task, drawn, seen)))
                .map(Posed::numbers)
                .orElse(Map.of());
    }

    private static Optional<Posed> withOwnNumbers(Task task, Posed drawn, Seen seen) {
        if (seen.numbers().isEmpty() || drawn.numbers().equals(seen.numbers()) || isOnlyRenamed(drawn, seen)) {
            return Optional.empty();
        }
        try {
            return Posed.of(task.withNumbers(seen.numbers()), drawn.seed());
        } catch (BadInputException theyBreakItNow) {
            return Optional.empty();
        }
    }

    private static boolean isOnlyRenamed(Posed drawn, Seen seen) {
        return !drawn.numbers().keySet().equals(seen.numbers().keySet()) && isMarkedAsSeen(drawn, seen);
    }

    public static boolean isMarkedAsSeen(Posed posed, Seen seen) {
        return posed.marking().get().equals(seen.marking());
    }

    private static Grade against(Seen seen, Posed posed, Map<String, Double> numbers, Attempt attempt) {
        String answer = Rewording.translate(attempt.answer(), seen.options(), posed.options());
        Optional<Fit> fit = mark(posed, answer)
                .map(verdict -> new Fit(
                        numbers,
                        answer,
                        verdict,
                        Rewording.keepsNumbers(seen.ask(), posed.ask())
                                && Rewording.keepsNumbers(seen.answer(), posed.show(answer))));
        double today = fit.map(one -> one.verdict().credit()).orElse(0.0);
        boolean agreed = fit.isPresent() && today == seen.credit();
        if (isMarkedAsSeen(posed, seen)) {
            return new Grade(today, agreed && attempt.correct() == (today == 1) ? Basis.AGREED : Basis.DISPUTED, fit);
        }
        // A wrong number that is still wrong may have been meant for quite another sum.
        boolean stillFits = agreed && (today == 1 || !posed.options().isEmpty());
        return new Grade(
                seen.credit(), agreed ? Basis.AGREED : Basis.KEPT, fit.filter(any -> stillFits), fit.map(any -> today));
    }

    /** Where numbers are drawn, only being right both then and now shows that they are the same ones. */
    private static Grade unseen(Posed posed, boolean drawn, Attempt attempt) {
        return mark(posed, attempt.answer())
                .map(verdict -> {
                    boolean agreed = verdict.correct() == attempt.correct();
                    Fit fit = new Fit(Map.of(), attempt.answer(), verdict, agreed && (verdict.correct() || !drawn));
                    return new Grade(
                            verdict.credit(), agreed ? Basis.AGREED : Basis.MARKED_OTHERWISE, Optional.of(fit));
                })
                .orElse(new Grade(0, Basis.UNMARKED, Optional.empty()));
    }

    private static Optional<Verdict> mark(Posed posed, String answer) {
        try {
            return Optional.of(posed.mark(answer));
        } catch (BadInputException noLongerFits) {
            return Optional.empty();
        }
    }

    /** A word for a share of the mark. */
    public static String word(double credit) {
        return credit == 1 ? "right" : credit > 0 ? "partly right" : "wrong";
    }
}
