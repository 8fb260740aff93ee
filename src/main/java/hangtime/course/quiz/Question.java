package hangtime.course.quiz;

import java.util.List;
import java.util.stream.Stream;

/**
 * A question with its numbers filled in. All of its text is Markdown.
 *
 * @param why the explanation that a right answer earns, or empty
 */
public record Question(String ask, List<String> hints, String why, Key key) {
    /** Marks an answer in its stored form: what was typed, or the chosen options or matches, one to a line. */
    public Verdict mark(String answer) {
        Verdict verdict = key.mark(answer);
        return verdict.correct() ? verdict.adding(why) : verdict;
    }

    /** The same for an answer that is being given now, which has to be whole. */
    public Verdict markNew(String answer) {
        key.requireWhole(answer);
        return mark(answer);
    }

    public Question arranged(long seed, String taskId) {
        return new Question(ask, hints, why, key.arranged(seed, taskId));
    }

    /** Every piece of text that the question can show. */
    public List<String> texts() {
        return Stream.of(List.of(ask, why), hints, key.texts())
                .flatMap(List::stream)
                .toList();
    }
}
