package hangtime.ui.lesson;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Aim;
import hangtime.course.task.Challenge;
import hangtime.course.task.Goal;
import hangtime.course.task.Goals;
import hangtime.course.task.Puzzle;
import hangtime.engine.Settings;
import hangtime.journal.Attempt;
import hangtime.journal.Place;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A challenge: its goals, the simulator to meet them in, and how the latest try went. */
final class ChallengeView extends VBox {
    private final Puzzle puzzle;

    private final long seed;

    private final SimView<?> sim;
    private final Feedback feedback;
    private final Label problem = Widgets.message("problem");
    private final Attempts attempts;
    private final TypedField measured;
    private Settings marked = Settings.DEFAULTS;

    ChallengeView(Challenge challenge, Place place, ScreenContext context, Prose prose, Lifetime lifetime) {
        attempts = new Attempts(context.notebook(), place, "met");
        List<Attempt> earlier = context.notebook().attempts(place);
        seed = earlier.isEmpty()
                ? context.notebook().seed(place)
                : earlier.get(0).seed();
        puzzle = challenge.pose(seed);
        sim = new SimView<>(puzzle.sim(), place.lesson(), context, lifetime);
        feedback = new Feedback(prose);
        measured = new TypedField(
                puzzle.aim() instanceof Aim.Measurement aim ? aim.key().unit() : "", this::answerChanged, this::check);

        VBox brief = new VBox(Widgets.label("CHALLENGE", Feather.TARGET, "kicker"), prose.markdown(puzzle.ask()));
        if (puzzle.aim() instanceof Goals<?> goals) {
            goals.goals()
                    .forEach(goal -> brief.getChildren()
                            .add(Widgets.label(goal.describe(puzzle.sim().scale()), Feather.FLAG, "goal")));
            sim.bench().setGuides(goals.guides());
            sim.bench().onChange(() -> {
                if (!sim.bench().experiment().settings().equals(marked)) {
                    answerChanged();
                }
            });
        }
        boolean tuned = puzzle.aim() instanceof Goals;
        Styles.show(measured.node(), !tuned);
        Hints hints = new Hints(puzzle.hints(), prose);
        Button check = Widgets.button(tuned ? "Check my settings" : "Check", this::check, "main");
        VBox marking = new VBox(
                measured.node(), problem, Widgets.row(check, hints.button(), attempts.line()), hints.box(), feedback);
        getStyleClass().add("task");
        getChildren()
                .addAll(
                        Styles.classed(brief, "card", "challenge", "measure"),
                        Blocks.figure(sim, prose),
                        Styles.classed(marking, "card", "measure"));
        attempts.latestAnswer().ifPresent(this::restore);
    }

    private void answerChanged() {
        problem.setText("");
        feedback.clear();
    }

    private void check() {
        try {
            if (puzzle.aim() instanceof Goals<?> goals) {
                String answer = goals.answer(sim.bench().experiment().settings());
                List<Goal.Result> results = goals.judge(answer);
                keep(answer, puzzle.explained(Goals.verdictOn(results)));
                sim.bench().act(experiment -> goals.demonstrate(results, experiment));
            } else {
                keep(measured.answer(), puzzle.mark(measured.answer()));
            }
            Scroller.bringIntoView(feedback);
        } catch (BadInputException notAnAnswer) {
            problem.setText(notAnAnswer.reason());
        }
    }

    private void keep(String answer, Verdict verdict) {
        // The feedback goes when the answer changes, so checking again while it shows is the same attempt.
        if (!feedback.isVisible()) {
            attempts.add(seed, answer, verdict.correct());
        }
        show(answer, verdict);
    }

    private void restore(String answer) {
        try {
            if (puzzle.aim() instanceof Goals<?> goals) {
                sim.bench().act(experiment -> experiment.change(goals.assignments(answer)));
            }
            show(answer, puzzle.mark(answer));
        } catch (BadInputException reworded) {
            // The challenge has been edited since. The attempt is still stored, and still counts.

        }
    }

    private void show(String answer, Verdict verdict) {
        marked = sim.bench().experiment().settings();
        if (!(puzzle.aim() instanceof Goals)) {
            measured.showMarked(answer, verdict.correct());
        }
        feedback.show(
                verdict.correct() ? Feedback.Tone.GOOD : Feedback.Tone.BAD,
                verdict.correct() ? "Challenge met" : "Not yet",
                verdict.feedback());
    }
}
