package hangtime.course.quiz;

import java.util.function.Function;

/** A question as its author wrote it. Each seed poses it with one draw of its numbers. */
public record Quiz(String id, Variables variables, Function<Arithmetic, Question> template) {
    public Question pose(long seed) {
        return template.apply(variables.draw(seed));
    }
}
