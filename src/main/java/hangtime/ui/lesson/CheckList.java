package hangtime.ui.lesson;

import hangtime.engine.Numbers;
import hangtime.lab.checks.Report;
import hangtime.lab.checks.Result;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How each of an exercise's checks went, with a way to watch any that failed. */
final class CheckList extends VBox {
    private final Prose prose;
    private final BiConsumer<String, Result> replay;

    CheckList(Prose prose, BiConsumer<String, Result> replay) {
        this.prose = prose;
        this.replay = replay;
        getStyleClass().addAll("stack", "check-list");
        Styles.show(this, false);
    }

    void show(String code, Report report, String why) {
        long passed = report.results().stream().filter(Result::passed).count();
        Feedback feedback = new Feedback(prose);
        feedback.show(
                report.passed() ? Feedback.Tone.GOOD : Feedback.Tone.BAD,
                report.passed()
                        ? "Every check passes"
                        : "Not yet: " + passed + " of "
                                + Numbers.counted(report.results().size(), "check") + " passed",
                report.passed() && !why.isEmpty() ? List.of(why) : List.of());
        // One mistake often fails several checks, and the first explanation is the one to act on.
        boolean explained = false;
        for (Result result : report.passed() ? List.<Result>of() : report.results()) {
            feedback.getChildren().add(row(code, result));
            if (!result.passed() && !explained) {
                feedback.getChildren().add(Styles.classed(prose.markdown(result.explanation()), "explanation"));
                explained = true;
            }
        }
        getChildren().setAll(feedback);
        Styles.show(this, !report.results().isEmpty());
    }

    private Node row(String code, Result result) {
        Label name = Widgets.label(
                result.scenario().label(),
                result.passed() ? Feather.CHECK : Feather.X,
                result.passed() ? "met" : "unmet");
        name.setAccessibleText(name.getText() + (result.passed() ? ": passed" : ": failed"));
        return result.passed()
                ? Widgets.row(name)
                : Widgets.row(
                        name,
                        Widgets.button("Replay", Feather.REPEAT, () -> replay.accept(code, result), "small", "replay"));
    }
}
