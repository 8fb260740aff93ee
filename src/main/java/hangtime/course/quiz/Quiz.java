package hangtime.course.quiz;

import hangtime.text.BadInputException;
import java.util.function.Function;

/** A question as its author wrote it. Each seed poses it with one draw of its numbers. */
public record Quiz(String id, Variables variables, Function<Arithmetic, Question> template) implements Posed {
    private static final int DRAWS_CHECKED = 1000;

    @Override
    public String ask() {
        return pose(0).ask();
    }

    /** A draw that breaks a formula gives way to the first one, which was tried when the block was read. */
    public Question pose(long seed) {
        try {
            return poseExactly(seed);
        } catch (BadInputException reportedByCheck) {
            return poseExactly(0);
        }
    }

    /** Tries more draws than there is time for while a page opens, and throws for the first that breaks. */
    public void check() {
        tryDraws(DRAWS_CHECKED);
    }

    void tryDraws(int most) {
        variables.seeds(most).forEach(this::poseExactly);
    }

    private Question poseExactly(long seed) {
        return template.apply(variables.draw(seed));
    }
}
