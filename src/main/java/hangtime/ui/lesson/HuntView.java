package hangtime.ui.lesson;

import hangtime.course.task.Hunt;
import hangtime.study.AnswerPresenter;
import hangtime.study.HuntPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A bug hunt: the report, the broken jumper, its lines and the fixes, and then a fix running beside the bug. */
final class HuntView extends VBox {
    HuntView(HuntPresenter presenter, Blocks blocks) {
        Prose prose = blocks.prose();
        Hunt hunt = presenter.hunt();
        AnswerPresenter answer = presenter.answer();
        HintsView hints = new HintsView(presenter.hints(), prose);
        VBox report = blocks.brief("BUG REPORT", Feather.ALERT_CIRCLE, hunt.ask());
        VBox mending = Widgets.card(
                Widgets.label("THE BUG IS IN THESE LINES", Feather.CODE, "kicker"),
                prose.markdown("```java\n" + hunt.fault().source() + "\n```"),
                Widgets.label("WHAT IS THE CAUSE, AND THE FIX?", Feather.TOOL, "kicker"),
                new ChoicesField(hunt.choices(), answer, prose),
                Bound.message(answer, answer::problem, "problem"),
                hints.box(),
                Widgets.row(
                        Widgets.button("Run this fix", Feather.PLAY, presenter::runFix, "main"),
                        hints.button(),
                        Bound.message(presenter, presenter::history, "aside", "history")));
        getStyleClass().addAll("task", "hunt");
        Node broken = blocks.figure(blocks.card(presenter.sim()));
        getChildren().addAll(report, broken, Styles.classed(mending, "measure"), outcome(presenter, blocks));
    }

    private static Node outcome(HuntPresenter presenter, Blocks blocks) {
        VBox outcome = Styles.classed(new VBox(), "task");
        Lifetime shown = new Lifetime();
        blocks.lifetime().add(shown::end);
        presenter.watch(presenter::trial, tried -> {
            shown.end();
            Styles.show(outcome, tried.isPresent());
            tried.ifPresent(trial -> {
                Node feedback = Styles.classed(new FeedbackView(trial.feedback(), blocks.prose()), "measure");
                outcome.getChildren().setAll(feedback, blocks.card(trial.sim(), shown));
            });
        });
        presenter.onChangeOf(presenter::trial, any -> Scroller.bringIntoView(outcome));
        return outcome;
    }
}
