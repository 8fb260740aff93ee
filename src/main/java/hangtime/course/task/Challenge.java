package hangtime.course.task;

import hangtime.course.quiz.Arithmetic;
import hangtime.course.quiz.Variables;
import hangtime.course.quiz.Verdict;
import hangtime.course.sim.SimCard;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A {@code challenge} block as its author wrote it. Each seed poses it with one draw of its numbers. */
public record Challenge(TaskHeader header, int line, Variables variables, Function<Arithmetic, Puzzle> template)
        implements Task {
    private static final int VARIANTS_PROVED = 200;

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.challenge(this);
    }

    @Override
    public Kind kind() {
        return new Kind("challenge", true, true);
    }

    @Override
    public List<String> texts() {
        return pose(0).texts();
    }

    @Override
    public int draws() {
        return variables.count();
    }

    @Override
    public Challenge withNumbers(Map<String, Double> numbers) {
        return new Challenge(header, line, variables.holding(numbers), template);
    }

    @Override
    public Optional<SimCard<?>> simulator() {
        return Optional.of(pose(0).sim());
    }

    @Override
    public String ask() {
        return pose(0).ask();
    }

    /** A draw that breaks the block gives way to the first one, which was tried when the block was read. */
    public Puzzle pose(long seed) {
        try {
            return template.apply(variables.draw(seed));
        } catch (BadInputException reportedByCheck) {
            return template.apply(variables.draw(0));
        }
    }

    @Override
    public List<String> misconceptions() {
        return pose(0).aim().misconceptions();
    }

    @Override
    public List<String> warnings() {
        return Warnings.ofFirstDraw(variables, VARIANTS_PROVED, seed -> {
            Puzzle puzzle = pose(seed);
            return puzzle.aim().warnings(puzzle.solution().get());
        });
    }

    /** Proves, variant by variant, that it starts unsolved and that its solution passes. It throws at the first that does not. */
    @Override
    public void check() {
        for (long seed : variables.seeds(VARIANTS_PROVED)) {
            Puzzle puzzle = template.apply(variables.draw(seed));
            String variant =
                    variables.count() > 1 ? " with " + variables.draw(seed).describe() : "";
            if (puzzle.aim().startsSolved()) {
                throw new BadLineException(line, "This challenge is already solved at the start" + variant + ".");
            }
            Verdict verdict = puzzle.mark(puzzle.solution().get());
            if (!verdict.correct()) {
                throw new BadLineException(
                        line,
                        "The solution fails" + variant + ". "
                                + String.join(" ", verdict.feedback()).replace("**", ""));
            }
        }
    }
}
