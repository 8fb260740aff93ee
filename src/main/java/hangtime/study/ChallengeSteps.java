package hangtime.study;

import static hangtime.study.TaskSteps.with;

import hangtime.course.task.Aim;
import hangtime.course.task.Challenge;
import hangtime.course.task.Goal;
import hangtime.course.task.Goals;
import hangtime.course.task.Puzzle;
import hangtime.engine.Settings;
import hangtime.study.Feedback.Tone;
import hangtime.study.SlideContent.Note;
import hangtime.study.SlideContent.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A challenge for a room: a try with the settings as they stand, its hints, and then its solution. */
final class ChallengeSteps {
    private final Puzzle puzzle;
    private final TaskSteps task;
    private final LiveCard card;
    private final Piece ask;
    private final Runnable check = this::check;

    /** How the latest try went, until the next step. */
    private Optional<Note> result = Optional.empty();

    /** The class's own settings, while the solution's are in their place. */
    private Optional<Settings> own = Optional.empty();

    ChallengeSteps(Challenge challenge, TaskSteps task) {
        this.task = task;
        puzzle = challenge.pose(0);
        ask = new SlideContent.Ask("CHALLENGE", puzzle.ask());
        card = task.share(puzzle.sim(), () -> {
            SimCardPresenter<?> sim = task.deck().context().present(puzzle.sim());
            if (puzzle.aim() instanceof Goals<?> goals) {
                sim.setGuides(goals.guides());
            }
            return sim;
        });
    }

    List<SlideStep> steps() {
        List<SlideStep> steps = new ArrayList<>(task.introducing(card, "Set the challenge", this::posed));
        boolean tuned = puzzle.aim() instanceof Goals<?>;
        steps.add(
                tuned
                        ? new SlideStep("Try these settings", check, () -> posed(List.of()))
                        : card.opening(() -> posed(List.of())));
        for (Note hint : TaskSteps.hints(puzzle.hints())) {
            steps.add(new SlideStep("Give a hint", () -> attempt(List.of(ask), List.of(hint))));
        }
        steps.add(new SlideStep(tuned ? "Show the solution" : "Show the answer", this::solve, this::solved));
        steps.replaceAll(step -> new SlideStep(step.label(), () -> play(step), step.content()));
        return steps;
    }

    /** Going back from the solution finds the settings as the class had them. */
    private void play(SlideStep step) {
        result = Optional.empty();
        own.ifPresent(settings -> card.sim().act(experiment -> {
            experiment.changeTo(settings);
            experiment.clearTrails();
        }));
        own = Optional.empty();
        step.play().run();
    }

    private SlideContent posed(List<Piece> leadIn) {
        return attempt(with(leadIn, ask), List.of());
    }

    /** A result takes the place of the goals and of any hint, since it restates the one and improves on the other. */
    private SlideContent attempt(List<Piece> asked, List<Piece> hint) {
        List<Piece> pieces = new ArrayList<>(asked);
        pieces.addAll(result.map(List::<Piece>of).orElse(hint));
        if (puzzle.aim() instanceof Goals<?> goals) {
            boolean listed = result.isEmpty() && hint.isEmpty();
            pieces.add(new SlideContent.Targets(listed ? goals.describe() : List.of(), check));
        }
        return SlideContent.of(pieces, card.sim());
    }

    private void check() {
        if (puzzle.aim() instanceof Goals<?> goals) {
            List<Goal.Result> results = run(goals, card.sim());
            Feedback said = Feedback.on(Goals.verdictOn(results), "Challenge met", "Not yet");
            result = Optional.of(new Note(said, true, ""));
            task.deck().changed();
        }
    }

    private void solve() {
        if (puzzle.aim() instanceof Goals<?> goals) {
            SimCardPresenter<?> sim = card.sim();
            own = Optional.of(sim.experiment().settings());
            sim.act(experiment ->
                    experiment.change(goals.assignments(puzzle.solution().get())));
            run(goals, sim);
        }
    }

    private SlideContent solved() {
        List<String> said = new ArrayList<>();
        if (puzzle.aim() instanceof Aim.Measurement measured) {
            said.addAll(measured.key().announcement());
        }
        said.add(puzzle.why());
        return SlideContent.of(List.of(ask, Note.of(Tone.GOOD, "Solved", said)), card.sim());
    }

    private static List<Goal.Result> run(Goals<?> goals, SimCardPresenter<?> sim) {
        List<Goal.Result> results = goals.judge(goals.answer(sim.experiment().settings()));
        sim.act(experiment -> goals.demonstrate(results, experiment));
        return results;
    }
}
