package hangtime.ui.lesson;

import hangtime.course.code.CheckReport;
import hangtime.course.code.CheckResult;
import hangtime.text.Numbers;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How an exercise's checks went, with a way to watch each that failed. */
final class CheckList extends VBox {
    private final Prose prose;
    private final BiConsumer<String, CheckResult> replay;

    CheckList(Prose prose, BiConsumer<String, CheckResult> replay) {
        this.prose = prose;
        this.replay = replay;
        getStyleClass().addAll("stack", "check-list");
        Styles.show(this, false);
    }

    void show(String code, CheckReport report, String why) {
        long passed = report.results().stream().filter(CheckResult::passed).count();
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
        for (CheckResult result :
                report.results().stream().filter(any -> !any.passed()).toList()) {
            feedback.getChildren().add(row(code, result));
            if (!explained) {
                feedback.getChildren().add(Styles.classed(prose.markdown(result.explanation()), "explanation"));
                explained = true;
            }
        }
        getChildren().setAll(feedback);
        Styles.show(this, !report.results().isEmpty());
    }

    private Node row(String code, CheckResult failed) {
        return Widgets.row(
                Widgets.label(failed.scenario().label(), Feather.X, "unmet"),
                Widgets.button("Replay", Feather.REPEAT, () -> replay.accept(code, failed), "small", "replay"));
    }
}
