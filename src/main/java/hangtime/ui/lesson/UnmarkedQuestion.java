package hangtime.ui.lesson;

import hangtime.course.quiz.Question;
import hangtime.course.quiz.Verdict;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A question that says nothing about an answer until it is told to. */
public final class UnmarkedQuestion extends VBox {
    private final Question question;
    private final AnswerField field;
    private final Label problem = Widgets.message("problem");
    private final Feedback feedback;

    public UnmarkedQuestion(String kicker, Question question, Prose prose) {
        this.question = question;
        feedback = new Feedback(prose);

        field = AnswerField.of(question.key(), prose, () -> problem.setText(""), () -> {});
        getStyleClass().addAll("card", "quiz");
        getChildren()
                .addAll(
                        Widgets.label(kicker, Feather.HELP_CIRCLE, "kicker"),
                        Styles.classed(prose.markdown(question.ask()), "ask"),
                        field.node(),
                        problem,
                        feedback);
    }

    /** The answer, or nothing if there is none yet, in which case the question says what it needs. */
    public Optional<String> answer() {
        try {
            String answer = field.answer();
            question.mark(answer);
            return Optional.of(answer);
        } catch (BadInputException notAnAnswer) {
            problem.setText(notAnAnswer.reason());
            return Optional.empty();
        }
    }

    /** Shows how an answer went and what was right, and returns its credit. */
    public double reveal(String answer) {
        String solution = "**The answer:** " + question.key().solution();
        try {
            Verdict verdict = question.mark(answer);
            field.showMarked(answer, verdict.correct());
            field.lock(answer);
            feedback.show(
                    verdict.correct() ? Feedback.Tone.GOOD : Feedback.Tone.BAD,
                    verdict.correct() ? "Right" : "Not this time",
                    (verdict.correct() ? verdict : verdict.adding(solution).adding(question.why())).feedback());
            return verdict.credit();
        } catch (BadInputException changedSince) {
            field.node().setDisable(true);
            feedback.show(Feedback.Tone.NEUTRAL, "This question has changed since", List.of(solution));
            return 0;
        }
    }
}
