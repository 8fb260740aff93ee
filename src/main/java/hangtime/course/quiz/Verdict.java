package hangtime.course.quiz;

import java.util.List;
import java.util.stream.Stream;

/**
 * The result of marking: paragraphs of Markdown feedback, and the misconceptions that the answer showed.
 *
 * @param credit the share of the mark that the answer earns, from 0 to 1
 */
public record Verdict(double credit, List<String> feedback, List<String> misconceptions) {
    public Verdict {
        feedback = feedback.stream().filter(text -> !text.isEmpty()).toList();
        misconceptions = misconceptions.stream().filter(name -> !name.isEmpty()).toList();
    }

    public Verdict(boolean correct, List<String> feedback, List<String> misconceptions) {
        this(correct ? 1 : 0, feedback, misconceptions);
    }

    public boolean correct() {
        return credit == 1;
    }

    public Verdict adding(String paragraph) {
        return new Verdict(
                credit, Stream.concat(feedback.stream(), Stream.of(paragraph)).toList(), misconceptions);
    }
}
