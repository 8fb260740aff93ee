package hangtime.journal;

import hangtime.course.Course;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One pass through the questions that were waiting when it began. Each comes up once, however it goes. */
public final class ReviewRound {
    /** How a question went, judged by the first answer to it. */
    public enum Outcome {
        RIGHT,
        MISSED,
        SKIPPED
    }

    private final Notebook notebook;
    private final List<Review.Item> items;
    private final List<Outcome> outcomes = new ArrayList<>();
    private int earlierAttempts;

    public ReviewRound(Course course, Notebook notebook) {
        this.notebook = notebook;
        items = Review.queue(course, notebook);
        earlierAttempts = attempts().size();
    }

    public List<Review.Item> items() {
        return List.copyOf(items);
    }

    /** The outcomes of the questions that have been left behind, in order. */
    public List<Outcome> outcomes() {
        return List.copyOf(outcomes);
    }

    /** The question on show, until the round is over. */
    public Optional<Review.Item> current() {
        return items.stream().skip(outcomes.size()).findFirst();
    }

    /** What moving on now would make of the question on show. */
    public Outcome outcome() {
        return attempts().stream()
                .skip(earlierAttempts)
                .findFirst()
                .map(first -> first.correct() ? Outcome.RIGHT : Outcome.MISSED)
                .orElse(Outcome.SKIPPED);
    }

    public void moveOn() {
        if (current().isPresent()) {
            outcomes.add(outcome());
            earlierAttempts = attempts().size();
        }
    }

    private List<Attempt> attempts() {
        return current().map(item -> notebook.history(item.place())).orElse(List.of());
    }
}
