package hangtime.study;

import hangtime.course.quiz.Question;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Quiz;
import hangtime.journal.Attempt;
import hangtime.text.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One question. In a lesson it reopens as the student left it, and can be retaken. In a review it starts blank. */
public final class QuizPresenter extends Presenter {
    /** The question with one draw of its numbers. A retake is a new one. */
    public record Showing(long seed, Question question, AnswerPresenter answer, HintsPresenter hints) {}

    /** What a right answer leads to, in place of a retake. */
    record Onward(String label, Runnable go) {}

    private final Quiz quiz;
    private final AttemptLog attempts;
    private final @Nullable Onward onward;
    private Showing showing;

    QuizPresenter(Quiz quiz, AttemptLog attempts, long seed, @Nullable Onward onward) {
        this.quiz = quiz;
        this.attempts = attempts;
        this.onward = onward;
        showing = pose(seed);
        if (onward == null) {
            attempts.restore(answer -> show(answer, showing.question().mark(answer)));
        } else {
            // An earlier review may have ended with the same answer to the same numbers.
            attempts.retake();
        }
    }

    public Showing showing() {
        return showing;
    }

    public boolean isSolved() {
        return showing.answer().mark() == AnswerPresenter.Mark.RIGHT;
    }

    public boolean offersRetake() {
        return isSolved() && onward == null;
    }

    /** What {@link #act} would do. */
    public String action() {
        if (!isSolved()) {
            return "Check";
        }
        return onward != null ? onward.label() : quiz.draws() > 1 ? "Retake with new numbers" : "Retake";
    }

    /** Checks the answer or, once that is right, goes on. */
    public void act() {
        if (!isSolved()) {
            showing.answer().submit(this::check);
        } else if (onward != null) {
            onward.go().run();
            return;
        } else {
            attempts.retake();
            showing = pose(quiz.variables().seedAfter(showing.seed()));
        }
        changed();
    }

    /** How the first and the latest try went. A review leaves that out. */
    public String history() {
        List<Attempt> made = attempts.all();
        if (made.isEmpty() || onward != null) {
            return "";
        }
        return made.size() == 1
                ? "First try: %s".formatted(word(made.get(0)))
                : "First try: %s · Latest: %s".formatted(word(made.get(0)), word(made.get(made.size() - 1)));
    }

    /** What an attempt earns if it is marked again, which is nothing once it no longer fits the question. */
    static double creditFor(Quiz quiz, Attempt attempt) {
        try {
            return quiz.pose(attempt.seed()).mark(attempt.answer()).credit();
        } catch (BadInputException noLongerFits) {
            return 0;
        }
    }

    private Showing pose(long seed) {
        Question question = quiz.pose(seed);
        return new Showing(seed, question, new AnswerPresenter(), new HintsPresenter(question.hints()));
    }

    private void check(String answer) {
        Verdict verdict = showing.question().markNew(answer);
        attempts.add(showing.seed(), answer, verdict.correct());
        show(answer, verdict);
    }

    private void show(String answer, Verdict verdict) {
        long percent = Math.max(1, Math.min(Math.round(100 * verdict.credit()), 99));
        Feedback feedback = verdict.correct() || verdict.credit() <= 0
                ? Feedback.on(verdict, "Right", "Not yet. Have another go.")
                : new Feedback(
                        Feedback.Tone.NEUTRAL,
                        "Partly right: %d%%. Have another go.".formatted(percent),
                        verdict.feedback());
        showing.answer().show(answer, feedback);
        if (verdict.correct()) {
            showing.answer().lock();
        }
    }

    private String word(Attempt attempt) {
        double credit = creditFor(quiz, attempt);
        return attempt.correct() ? "right" : credit > 0 && credit < 1 ? "partly right" : "wrong";
    }
}
