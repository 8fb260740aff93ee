package hangtime.ui.lesson;

import hangtime.course.quiz.Question;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Quiz;
import hangtime.journal.Attempt;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One question, at which every attempt is kept. In a lesson it reopens as the student left it. */
public final class QuizView extends VBox {
    /**
     * A single showing of a question away from its lesson. It starts blank, and leads on instead of offering a retake.
     *
     * @param marked is told whether each answer was right
     */
    public record Sitting(long seed, String onward, Runnable next, Consumer<Boolean> marked) {}

    private final @Nullable Sitting sitting;
    private final FlowPane foot = Widgets.row();
    private final Quiz quiz;
    private final Place place;
    private final Notebook notebook;
    private final Prose prose;
    private final Label history = Widgets.message("aside", "history");
    private final Label problem = Widgets.message("problem");
    private final Feedback feedback;
    private final Button action = Widgets.button("Check", this::act);
    private long seed;
    private Question question;
    private AnswerField field;
    private boolean solved;

    QuizView(Quiz quiz, Place place, Notebook notebook, Prose prose) {
        this(quiz, place, notebook, prose, null);
    }

    public QuizView(Quiz quiz, Place place, Notebook notebook, Prose prose, @Nullable Sitting sitting) {
        this.sitting = sitting;
        this.quiz = quiz;
        this.place = place;
        this.notebook = notebook;
        this.prose = prose;
        feedback = new Feedback(prose);
        getStyleClass().addAll("card", "quiz");
        List<Attempt> attempts = notebook.attempts(place);
        pose(sitting == null ? notebook.latestSeed(place) : sitting.seed());
        if (sitting == null && !attempts.isEmpty()) {
            restore(attempts.get(attempts.size() - 1));
        }
    }

    public void focus() {
        field.focus();
    }

    /** Adds to the row that holds the question's own buttons. */
    public void addToFoot(Node... extras) {
        foot.getChildren().addAll(extras);
    }

    private void pose(long newSeed) {
        seed = newSeed;
        question = quiz.pose(seed);
        field = AnswerField.of(question.key(), prose, this::answerChanged, this::act);
        Hints hints = new Hints(question.hints(), prose);
        foot.getChildren().setAll(action, hints.button(), history);
        getChildren()
                .setAll(
                        Widgets.label("QUESTION", Feather.HELP_CIRCLE, "kicker"),
                        Styles.classed(prose.markdown(question.ask()), "ask"),
                        field.node(),
                        problem,
                        hints.box(),
                        feedback,
                        foot);
        answerChanged();
        setSolved(false);
    }

    private void restore(Attempt latest) {
        try {
            show(latest.answer(), question.mark(latest.answer()));
        } catch (BadInputException reworded) {
            // The stored answer is no longer among the choices. It still counts, and the history says so.
            feedback.clear();
        }
    }

    private void answerChanged() {
        problem.setText("");
        feedback.clear();
    }

    private void act() {
        if (solved && sitting != null) {
            sitting.next().run();
            return;
        }
        if (solved) {
            pose(quiz.variables().seedAfter(seed));
            field.focus();
            return;
        }
        try {
            String answer = field.answer();
            Verdict verdict = question.mark(answer);
            // Checking the same answer twice is one attempt.
            if (!feedback.isVisible()) {
                notebook.addAttempt(place, seed, answer, verdict.correct());
            }
            show(answer, verdict);
            if (sitting != null) {
                sitting.marked().accept(solved);
                if (solved) {
                    action.requestFocus();
                }
            }
            Scroller.bringIntoView(action);
        } catch (BadInputException notAnAnswer) {
            problem.setText(notAnAnswer.reason());
        }
    }

    private void show(String answer, Verdict verdict) {
        field.showMarked(answer, verdict.correct());
        if (verdict.correct()) {
            feedback.show(Feedback.Tone.GOOD, "Right", verdict.feedback());
        } else if (verdict.credit() > 0) {
            long percent = Math.max(1, Math.min(Math.round(100 * verdict.credit()), 99));
            feedback.show(
                    Feedback.Tone.NEUTRAL, "Partly right: " + percent + "%. Have another go.", verdict.feedback());
        } else {
            feedback.show(Feedback.Tone.BAD, "Not yet. Have another go.", verdict.feedback());
        }
        setSolved(verdict.correct());
    }

    private void setSolved(boolean isSolved) {
        solved = isSolved;
        if (sitting != null) {
            action.setText(solved ? sitting.onward() : "Check");
            action.getStyleClass().setAll("button", "main");
            return;
        }
        action.setText(!solved ? "Check" : quiz.variables().count() > 1 ? "Retake with new numbers" : "Retake");
        action.getStyleClass().setAll("button", solved ? "retake" : "main");
        List<Attempt> attempts = notebook.attempts(place);
        history.setText(
                attempts.isEmpty()
                        ? ""
                        : "First try: " + word(attempts.get(0))
                                + (attempts.size() > 1 ? " · Latest: " + word(attempts.get(attempts.size() - 1)) : ""));
    }

    private String word(Attempt attempt) {
        return attempt.correct() ? "right" : earnedSome(attempt) ? "partly right" : "wrong";
    }

    private boolean earnedSome(Attempt attempt) {
        try {
            Verdict verdict = quiz.pose(attempt.seed()).mark(attempt.answer());
            return verdict.credit() > 0 && !verdict.correct();
        } catch (BadInputException reworded) {
            return false;
        }
    }
}
