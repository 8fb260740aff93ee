package hangtime.ui.lesson;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Hunt;
import hangtime.journal.Place;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A bug hunt: the report, the broken jumper, its lines and the fixes, and then a fix running beside the bug. */
final class HuntView extends VBox {
    private final Hunt hunt;
    private final Place place;
    private final ScreenContext context;
    private final ChoicesField fixes;
    private final Feedback feedback;
    private final Label problem = Widgets.message("problem");
    private final Attempts attempts;
    private final VBox outcome = Styles.classed(new VBox(), "task");
    private final Lifetime outcomeLifetime = new Lifetime();

    HuntView(Hunt hunt, Place place, ScreenContext context, Prose prose, Lifetime lifetime) {
        this.hunt = hunt;
        this.place = place;
        this.context = context;
        attempts = new Attempts(context.notebook(), place, "fixed");
        lifetime.add(outcomeLifetime::end);
        feedback = Styles.classed(new Feedback(prose), "measure");
        fixes = new ChoicesField(hunt.choices(), prose, () -> problem.setText(""));
        Hints hints = new Hints(hunt.hints(), prose);
        VBox report = new VBox(Widgets.label("BUG REPORT", Feather.ALERT_CIRCLE, "kicker"), prose.markdown(hunt.ask()));
        VBox mending = new VBox(
                Widgets.label("THE BUG IS IN THESE LINES", Feather.CODE, "kicker"),
                prose.markdown("```java\n" + hunt.fault().source() + "\n```"),
                Widgets.label("WHAT IS THE CAUSE, AND THE FIX?", Feather.TOOL, "kicker"),
                fixes.node(),
                problem,
                hints.box(),
                Widgets.row(
                        Widgets.button("Run this fix", Feather.PLAY, this::tryFix, "main"),
                        hints.button(),
                        attempts.line()));
        Styles.show(outcome, false);
        getStyleClass().addAll("task", "hunt");
        getChildren()
                .addAll(
                        Styles.classed(report, "card", "challenge", "measure"),
                        Blocks.figure(new SimView<>(hunt.sim(), place.lesson(), context, lifetime), prose),
                        Styles.classed(mending, "card", "measure"),
                        outcome);
        attempts.latestAnswer().ifPresent(this::restore);
    }

    private void tryFix() {
        try {
            String answer = fixes.answer();
            attempts.addUnlessRepeated(answer, hunt.mark(answer).correct());
            show(answer).bench().act(hunt.tellingTest(hunt.fix(answer))::applyTo);
            Scroller.bringIntoView(outcome);
        } catch (BadInputException noFix) {
            problem.setText(noFix.reason());
        }
    }

    private void restore(String answer) {
        try {
            show(answer);
        } catch (BadInputException noLongerOffered) {
            // The hunt has been edited since. The attempt is still stored, and still counts.

        }
    }

    private SimView<?> show(String answer) {
        Verdict verdict = hunt.mark(answer);
        Hunt.Fix fix = hunt.fix(answer);
        outcomeLifetime.end();
        SimView<?> both = new SimView<>(hunt.comparing(fix), place.lesson(), context, outcomeLifetime);
        // The other fixes stay open after the right one, since seeing how they fail is half of the lesson.
        fixes.showTried(answer, verdict.correct());
        feedback.show(
                verdict.correct() ? Feedback.Tone.GOOD : Feedback.Tone.BAD,
                verdict.correct()
                        ? "Fixed"
                        : "Still broken: see “" + hunt.tellingTest(fix).label() + "”",
                verdict.feedback());
        outcome.getChildren().setAll(feedback, both);
        Styles.show(outcome, true);
        return both;
    }
}
