package hangtime.study;

import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Notebook;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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
    void add(long seed, String answer, boolean correct) {
        boolean repeated = latest().filter(
                        last -> last.seed() == seed && last.answer().equals(answer) && last.correct() == correct)
                .isPresent();
        if (retaking || !repeated) {
            retaking = false;
            notebook.addAttempt(place, seed, answer, correct);
        }
    }

    /** Makes the next answer an attempt of its own, whatever it is. */
    void retake() {
        retaking = true;
    }

    /** Shows the latest answer again, unless the lesson has been edited so that it no longer fits. It still counts. */
    void restore(Consumer<String> show) {
        try {
            latest().map(Attempt::answer).ifPresent(show);
        } catch (BadInputException noLongerFits) {
            // The task opens blank.
        }
    }

    /** The number of attempts, which goes into the slot of {@code onceSolved} when one has succeeded. */
    String count(String onceSolved) {
        String count = all().isEmpty() ? "" : Numbers.counted(all().size(), "attempt");
        return isSolved() ? onceSolved.formatted(count) : count;
    }
}
