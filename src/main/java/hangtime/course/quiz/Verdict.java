package hangtime.course.quiz;

import java.util.List;
import java.util.stream.Stream;

/** The result of marking: paragraphs of Markdown feedback, and the misconceptions that the answer showed. */
public record Verdict(boolean correct, List<String> feedback, List<String> misconceptions) {
    public Verdict {
        feedback = feedback.stream().filter(text -> !text.isEmpty()).toList();
        misconceptions = misconceptions.stream().filter(name -> !name.isEmpty()).toList();
    }

    public Verdict adding(String paragraph) {
        return new Verdict(
                correct, Stream.concat(feedback.stream(), Stream.of(paragraph)).toList(), misconceptions);
    }
}
