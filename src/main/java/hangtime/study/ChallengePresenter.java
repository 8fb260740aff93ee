package hangtime.study;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Challenge;
import hangtime.course.task.Goal;
import hangtime.course.task.Goals;
import hangtime.course.task.Posed;
import hangtime.course.task.Puzzle;
import hangtime.journal.Attempt;
import hangtime.text.BadInputException;
import java.util.List;
import java.util.Optional;

/** A challenge. Its answer is the simulator's settings where it has goals, and otherwise a measured number. */
public final class ChallengePresenter extends Presenter {
    private final AttemptLog attempts;
    private final Posed posed;
    private final Puzzle puzzle;
    private final SimCardPresenter<?> sim;
    private final HintsPresenter hints;
    private final AnswerPresenter answer = new AnswerPresenter();

    ChallengePresenter(Challenge challenge, AttemptLog attempts, long ownSeed, StudyContext context) {
        this.attempts = attempts;
        long seed = attempts.latest().map(Attempt::seed).orElse(ownSeed);
        Challenge asLeft = challenge.withNumbers(attempts.latestNumbers(challenge));
        puzzle = asLeft.pose(seed);
        posed = Posed.of(asLeft, seed).orElseThrow();
        sim = context.present(puzzle.sim());
        hints = new HintsPresenter(puzzle.hints());
        if (puzzle.aim() instanceof Goals<?> goals) {
            sim.setGuides(goals.guides());
            sim.watch(sim.experiment()::settings, settings -> answer.replace(goals.answer(settings)));
        }
        attempts.restore(challenge, answer, this::restore);
        // Playing with a challenge that has been met must not take its result off the page.
        if (answer.mark() != AnswerPresenter.Mark.RIGHT) {
            attempts.unchecked(posed).ifPresent(this::resume);
        }
        attempts.keepUnchecked(posed, answer);
    }

    public String ask() {
        return puzzle.ask();
    }

    public List<String> goals() {
        return puzzle.aim().describe();
    }

    /** The unit of the number to type, if this is a measurement. */
    public Optional<String> unit() {
        return puzzle.aim().unit();
    }

    public SimCardPresenter<?> sim() {
        return sim;
    }

    public HintsPresenter hints() {
        return hints;
    }

    public AnswerPresenter answer() {
        return answer;
    }

    public String history() {
        return attempts.count("%s · met");
    }

    /** Marks the answer, and plays the run that shows best how it went. */
    public void check() {
        answer.submit(given -> {
            if (puzzle.aim() instanceof Goals<?> goals) {
                List<Goal.Result> results = goals.judge(given);
                keep(given, puzzle.explained(Goals.verdictOn(results)));
                sim.act(experiment -> goals.demonstrate(results, experiment));
            } else {
                keep(given, puzzle.mark(given));
            }
        });
        changed();
    }

    private void keep(String given, Verdict verdict) {
        attempts.add(posed, given, verdict);
        show(given, verdict);
    }

    private void restore(String given) {
        enter(given);
        show(given, puzzle.mark(given));
    }

    private void resume(String begun) {
        try {
            enter(begun);
        } catch (BadInputException noLongerAllowed) {
            // The controls stay where they are.
        }
    }

    private void enter(String given) {
        if (puzzle.aim() instanceof Goals<?> goals) {
            sim.act(experiment -> experiment.change(goals.assignments(given)));
        } else {
            answer.enter(given);
        }
    }

    private void show(String given, Verdict verdict) {
        answer.show(given, Feedback.on(verdict, "Challenge met", "Not yet"));
        if (verdict.correct() && unit().isPresent()) {
            answer.lock();
        }
    }
}
