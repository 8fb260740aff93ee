package hangtime.ui.lesson;

import hangtime.classroom.homework.SetAs;
import hangtime.study.AnswerPresenter;
import hangtime.study.QuizPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** One question, with its hints, its feedback and its button. */
public final class QuizView extends MeasuredBox {
    private final QuizPresenter quiz;
    private final Prose prose;
    private final SetAs homework;
    private final Button action = Widgets.button("", this::act);
    private final List<Node> foot;
    private Node field;

    /** The {@code extras} go in the row that holds the question's own buttons. */
    public QuizView(QuizPresenter quiz, Prose prose, Node... extras) {
        this(quiz, prose, SetAs.NOT_SET, extras);
    }

    QuizView(QuizPresenter quiz, Prose prose, SetAs homework, Node... extras) {
        this.homework = homework;
        this.quiz = quiz;
        this.prose = prose;
        foot = Stream.concat(Stream.of(Bound.message(quiz, quiz::history, "aside", "history")), Stream.of(extras))
                .toList();
        getStyleClass().addAll("card", "quiz");
        Bound.text(action, quiz, quiz::action);
        quiz.watch(quiz::offersRetake, retake -> action.getStyleClass().setAll("button", retake ? "retake" : "main"));
        show(quiz.showing());
        quiz.onChangeOf(quiz::showing, retake -> {
            show(retake);
            focus();
        });
    }

    public void focus() {
        field.requestFocus();
    }

    private void show(QuizPresenter.Showing showing) {
        AnswerPresenter answer = showing.answer();
        HintsView hints = new HintsView(showing.hints(), prose);
        field = AnswerField.of(showing.question().key(), answer, prose, this::act);
        FlowPane buttons = Widgets.row(action, hints.button());
        buttons.getChildren().addAll(foot);
        getChildren()
                .setAll(
                        TaskHeading.of("QUESTION", Feather.HELP_CIRCLE, quiz.quiz(), prose.lesson(), homework),
                        Styles.classed(prose.markdown(showing.question().ask()), "ask"),
                        field,
                        Bound.message(answer, answer::problem, "problem"),
                        hints.box(),
                        new FeedbackView(answer, prose),
                        buttons);
    }

    private void act() {
        boolean checking = !quiz.isSolved();
        quiz.act();
        if (checking && quiz.showing().answer().feedback().isPresent()) {
            Scroller.bringIntoView(action);
            if (quiz.isSolved() && !quiz.offersRetake()) {
                action.requestFocus();
            }
        }
    }
}
