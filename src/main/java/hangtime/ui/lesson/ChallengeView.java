package hangtime.ui.lesson;

import hangtime.study.AnswerPresenter;
import hangtime.study.ChallengePresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A challenge: its goals, the simulator to meet them in, and how the latest try went. */
final class ChallengeView extends VBox {
    ChallengeView(ChallengePresenter challenge, Blocks blocks) {
        Prose prose = blocks.prose();
        AnswerPresenter answer = challenge.answer();
        HintsView hints = new HintsView(challenge.hints(), prose);
        Node feedback = new FeedbackView(answer, prose);
        Runnable check = () -> {
            challenge.check();
            answer.feedback().ifPresent(any -> Scroller.bringIntoView(feedback));
        };
        VBox brief = blocks.brief("CHALLENGE", Feather.TARGET, challenge.ask());
        challenge.goals().forEach(goal -> brief.getChildren().add(Widgets.label(goal, Feather.FLAG, "goal")));
        VBox marking = Widgets.card(
                Bound.message(answer, answer::problem, "problem"),
                Widgets.row(
                        Widgets.button(challenge.unit().isPresent() ? "Check" : "Check my settings", check, "main"),
                        hints.button(),
                        Bound.message(challenge, challenge::history, "aside", "history")),
                hints.box(),
                feedback);
        challenge.unit().ifPresent(unit -> marking.getChildren().add(0, TypedField.forNumber(unit, answer, check)));
        getStyleClass().add("task");
        getChildren().addAll(brief, blocks.figure(blocks.card(challenge.sim())), Styles.classed(marking, "measure"));
    }
}
