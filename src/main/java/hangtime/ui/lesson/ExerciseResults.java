package hangtime.ui.lesson;

import hangtime.course.code.CheckResult;
import hangtime.course.code.Scenario;
import hangtime.course.code.Trouble;
import hangtime.study.ExercisePresenter;
import hangtime.ui.code.ConsentView;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Under an exercise's scene: what is wrong with the code, or how it did in the checks, or else what they will try. */
final class ExerciseResults extends MeasuredBox {
    private final ExercisePresenter presenter;
    private final Prose prose;
    private final Consumer<Trouble> goTo;

    ExerciseResults(ExercisePresenter presenter, Prose prose, Consumer<Trouble> goTo) {
        this.presenter = presenter;
        this.prose = prose;
        this.goTo = goTo;
        getStyleClass().add("results");
        setMinHeight(USE_PREF_SIZE);
        VBox said = Styles.classed(new MeasuredBox(), "results");
        getChildren().addAll(new ConsentView(presenter.consent()), said);
        Runnable refresh = () -> {
            said.getChildren().clear();
            if (!presenter.troubles().isEmpty()) {
                said.getChildren().add(troubles());
            }
            presenter.checks().map(this::checked).ifPresent(said.getChildren()::add);
            if (said.getChildren().isEmpty()) {
                said.getChildren().add(toBeChecked());
            }
        };
        presenter.onChangeOf(presenter::troubles, any -> refresh.run());
        presenter.watch(presenter::checks, any -> refresh.run());
    }

    private Node toBeChecked() {
        FlowPane labels = Widgets.row();
        for (Scenario scenario : presenter.exercise().checks()) {
            labels.getChildren().add(Widgets.label(scenario.label(), Feather.CIRCLE, "untried"));
        }
        return Styles.classed(
                new MeasuredBox(Widgets.label("CHECK WILL TRY", Feather.CHECK, "kicker"), labels), "to-check");
    }

    private Node troubles() {
        VBox lines = Styles.classed(new MeasuredBox(), "troubles");
        for (Trouble trouble : presenter.troubles()) {
            Label line = Widgets.label(trouble.toString(), Feather.ALERT_TRIANGLE, "trouble");
            Widgets.actsAsButton(line, () -> goTo.accept(trouble));
            lines.getChildren().add(line);
        }
        return lines;
    }

    private Node checked(ExercisePresenter.Checks checks) {
        FeedbackView box = Styles.classed(new FeedbackView(checks.feedback(), prose), "check-list");
        FlowPane others = Widgets.row(Widgets.label("Also failing:", "aside"));
        for (CheckResult failure : checks.failed()) {
            String label = failure.scenario().label();
            if (checks.explains(failure)) {
                Node unmet = Widgets.row(Widgets.label(label, "unmet"), replay("Replay", checks, failure));
                box.getChildren().addAll(unmet, prose.markdown(failure.explanation()));
            } else {
                others.getChildren().add(replay(label, checks, failure));
            }
        }
        if (checks.failed().size() > 1) {
            box.getChildren().add(others);
        }
        return box;
    }

    private Button replay(String text, ExercisePresenter.Checks checks, CheckResult failure) {
        Button replay =
                Widgets.button(text, Feather.REPEAT, () -> presenter.replay(checks, failure), "small", "replay");
        return Widgets.named(replay, "Replay “%s”".formatted(failure.scenario().label()));
    }
}
