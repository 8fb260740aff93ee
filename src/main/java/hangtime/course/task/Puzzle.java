package hangtime.course.task;

import hangtime.course.quiz.Verdict;
import hangtime.course.sim.SimCard;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A challenge with its numbers filled in.
 *
 * @param solution the author's answer, in the form that a student's is stored in
 */
public record Puzzle(String ask, SimCard<?> sim, Aim aim, List<String> hints, String why, Supplier<String> solution) {
    public Verdict mark(String answer) {
        return explained(aim.mark(answer));
    }

    /** Adds the author's explanation, once the challenge has been met. */
    public Verdict explained(Verdict verdict) {
        return verdict.correct() ? verdict.adding(why) : verdict;
    }

    public List<String> texts() {
        return Stream.concat(Stream.of(ask, why, sim.caption()), hints.stream()).toList();
    }
}
