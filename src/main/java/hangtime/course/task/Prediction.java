package hangtime.course.task;

import hangtime.course.quiz.Posed;
import hangtime.course.quiz.Verdict;
import hangtime.course.sim.SimCard;
import java.util.List;
import java.util.stream.Stream;

/**
 * A {@code predict} block: a question that the student commits to, and the run that then answers it.
 *
 * @param why the explanation that everyone gets afterwards, or empty
 */
public record Prediction(String id, String ask, SimCard<?> sim, Guess guess, String why) implements Posed {
    /** How a prediction went. It is called right when it is within the block's tolerance. */
    public Verdict mark(String answer) {
        return guess.mark(answer).adding(why);
    }

    public List<String> texts() {
        return Stream.concat(Stream.of(ask, why, sim.caption()), guess.texts().stream())
                .toList();
    }
}
