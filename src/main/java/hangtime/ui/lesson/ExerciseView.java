package hangtime.ui.lesson;

import hangtime.course.code.CheckResult;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.study.ExercisePresenter;
import hangtime.ui.code.ApiSheet;
import hangtime.ui.code.CodePanel;
import hangtime.ui.code.ConsentView;
import hangtime.ui.code.ExercisePreview;
import hangtime.ui.prose.FoldView;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** An exercise: the task, the editor, how the checks went, and the card in which the code is played. */
final class ExerciseView extends VBox {
    private final ExercisePresenter presenter;
    private final Prose prose;
    private final CodePanel panel;

    ExerciseView(ExercisePresenter presenter, Blocks blocks) {
        this.presenter = presenter;
        prose = blocks.prose();
        Exercise exercise = presenter.exercise();
        blocks.lifetime().add(presenter::leave);
        panel = new CodePanel(presenter, blocks.context(), blocks.lifetime());
        HintsView hints = new HintsView(presenter.hints(), prose);
        Node solution = fold("One solution", "````java\n" + exercise.solution() + "\n````");
        Button run = Widgets.button("Run", Feather.PLAY, presenter::run, "main", "run");
        Button check = Widgets.button("Check", Feather.CHECK, presenter::check, "check");
        VBox controls = Widgets.stack(
                Widgets.row(
                        Widgets.named(run, "Run (Ctrl+Enter)"),
                        Widgets.named(check, "Check (Ctrl+Shift+Enter)"),
                        hints.button(),
                        Bound.message(presenter, presenter::busy, "aside"),
                        Bound.message(presenter, presenter::history, "aside", "history")),
                new ConsentView(presenter.consent()),
                troubles(),
                checks(),
                hints.box(),
                Bound.shown(solution, presenter, presenter::showsSolution),
                fold("What your code can use", ApiSheet.MARKDOWN));
        panel.getChildren().add(Styles.classed(controls, "under-editor"));

        Node preview = new ExercisePreview(
                presenter.preview(), blocks.card(presenter.preview().sim()));
        Node work = Styles.classed(
                new VBox(panel, blocks.captioned(preview, exercise.sim().caption())), "task");
        Node veil = Blocks.veil(
                "Your code comes here when you have passed the step before.",
                "Start from our code",
                this,
                presenter::stopWaiting);
        getStyleClass().addAll("task", "exercise");
        getChildren()
                .addAll(
                        blocks.brief("EXERCISE", Feather.CODE, exercise.ask()),
                        Bound.shown(veil, presenter, presenter::isWaiting),
                        Bound.shown(work, presenter, () -> !presenter.isWaiting()));
    }

    private Node troubles() {
        VBox lines = Styles.classed(new VBox(), "troubles");
        presenter.watch(presenter::troubles, found -> {
            lines.getChildren().clear();
            for (Trouble trouble : found) {
                Label line = Widgets.label(trouble.toString(), Feather.ALERT_TRIANGLE, "trouble");
                Widgets.actsAsButton(line, () -> panel.editor().goTo(trouble));
                lines.getChildren().add(line);
            }
            Styles.show(lines, !found.isEmpty());
        });
        // A crash is reported from inside a frame, which is no time to lay the page out.
        presenter.on(
                ExercisePresenter.Event.TROUBLE_FOUND, () -> Platform.runLater(() -> Scroller.bringIntoView(lines)));
        return lines;
    }

    private Node checks() {
        VBox list = Styles.classed(new VBox(), "stack", "check-list");
        presenter.watch(presenter::checks, checks -> {
            list.getChildren().setAll(checks.stream().map(this::results).toList());
            Styles.show(list, checks.isPresent());
        });
        presenter.on(ExercisePresenter.Event.CHECKED, () -> Scroller.bringIntoView(list));
        return list;
    }

    private Node results(ExercisePresenter.Checks checks) {
        FeedbackView box = new FeedbackView(checks.feedback(), prose);
        for (CheckResult failure : checks.failed()) {
            Label unmet = Widgets.label(failure.scenario().label(), Feather.X, "unmet");
            Runnable replay = () -> presenter.replay(checks, failure);
            box.getChildren()
                    .add(Widgets.row(unmet, Widgets.button("Replay", Feather.REPEAT, replay, "small", "replay")));
            if (checks.explains(failure)) {
                box.getChildren().add(Styles.classed(prose.markdown(failure.explanation()), "explanation"));
            }
        }
        return box;
    }

    private Node fold(String name, String markdown) {
        return new FoldView(name, () -> prose.markdown(markdown));
    }
}
