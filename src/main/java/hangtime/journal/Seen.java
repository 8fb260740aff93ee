package hangtime.journal;

import hangtime.course.task.Posed;
import java.util.List;
import java.util.Map;

/**
 * A task as a student saw it, and what their answer earned then. It outlives any edit to the course.
 *
 * @param numbers those that were drawn for them, by name
 * @param ask the wording, in Markdown
 * @param options the ids of whatever they could choose from, in the author's order
 * @param answer their answer as a person would read it, in Markdown
 * @param credit the share of the mark that they were given, from 0 to 1
 * @param marking a digest of how the task was marked, which tells whether that has changed
 */
public record Seen(
        Map<String, Double> numbers, String ask, List<String> options, String answer, double credit, String marking) {
    public static Seen of(Posed posed, String answer, double credit) {
        return new Seen(
                Map.copyOf(posed.numbers()),
                posed.ask(),
                posed.options(),
                posed.show(answer),
                credit,
                posed.marking().get());
    }
}
