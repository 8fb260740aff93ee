package hangtime.study;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Posed;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Notebook;
import hangtime.journal.Seen;
import hangtime.journal.Unchecked;
import hangtime.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A student's attempts at one task, since its lesson was last started again. */
final class AttemptLog {
    private final Notebook notebook;
    private final AttemptPlace place;
    private boolean retaking;

    AttemptLog(Notebook notebook, AttemptPlace place) {
        this.notebook = notebook;
        this.place = place;
    }

    List<Attempt> all() {
        return notebook.attempts(place);
    }

    Optional<Attempt> first() {
        return all().stream().findFirst();
    }

    Optional<Attempt> latest() {
        return all().stream().reduce((earlier, later) -> later);
    }

    boolean isSolved() {
        return all().stream().anyMatch(Attempt::correct);
    }

    /** The same answer to the same numbers, twice running, is one attempt. */
    void add(Posed posed, String answer, Verdict verdict) {
        Seen seen = Seen.of(posed, answer, verdict.credit());
        if (isNew(last -> last.seed() == posed.seed()
                && last.answer().equals(answer)
                && last.seen().equals(Optional.of(seen)))) {
            notebook.addAttempt(place, posed.seed(), answer, seen);
        }
    }

    void addCode(String code, boolean passed) {
        if (isNew(last -> last.answer().equals(code) && last.correct() == passed)) {
            notebook.addAttempt(place, 0, code, passed);
        }
    }

    private boolean isNew(Predicate<Attempt> same) {
        boolean isNew = retaking || latest().filter(same).isEmpty();
        retaking = false;
        return isNew;
    }

    /** Makes the next answer an attempt of its own, whatever it is. */
    void retake() {
        retaking = true;
    }

    /** The numbers to pose a task with, so that it looks as it did at the latest attempt. */
    Map<String, Double> latestNumbers(Task task) {
        return latest().map(attempt -> Grade.numbersFor(task, attempt)).orElse(Map.of());
    }

    /** Shows the latest answer again or, if the task has changed under it, says so. It still counts. */
    void restore(Task task, AnswerPresenter answer, Consumer<String> show) {
        latest().ifPresent(attempt ->
                answerToShow(task, attempt).ifPresentOrElse(show, () -> answer.showOutdated(attempt, "")));
    }

    /** An attempt's answer in today's terms, unless it would be shown against other numbers or with another mark. */
    static Optional<String> answerToShow(Task task, Attempt attempt) {
        return Grade.of(task, attempt)
                .flatMap(Grade::fit)
                .filter(Grade.Fit::sameNumbers)
                .map(Grade.Fit::answer);
    }

    /** The seed of a showing for which an answer was begun and not checked. */
    Optional<Long> uncheckedSeed() {
        return notebook.unchecked().at(place).map(Unchecked::seed);
    }

    /** What was typed or chosen for these very numbers, and not checked. */
    Optional<String> unchecked(Posed posed) {
        return notebook.unchecked()
                .at(place)
                .filter(begun -> begun.seed() == posed.seed() && begun.numbers().equals(numbersOf(posed)))
                .map(Unchecked::answer);
    }

    /** From now on, saves whatever is typed or chosen until it is checked. */
    void keepUnchecked(Posed posed, AnswerPresenter answer) {
        answer.onChangeOf(
                answer::unchecked,
                text -> notebook.unchecked().keep(new Unchecked(place, posed.seed(), numbersOf(posed), text)));
    }

    private static String numbersOf(Posed posed) {
        return Rewording.numbersIn(posed.ask() + " " + posed.numbers().values());
    }

    /** The number of attempts, which goes into the slot of {@code onceSolved} when one has succeeded. */
    String count(String onceSolved) {
        String count = all().isEmpty() ? "" : Numbers.counted(all().size(), "attempt");
        return isSolved() ? onceSolved.formatted(count) : count;
    }
}
