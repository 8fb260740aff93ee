package hangtime.course;

import hangtime.course.task.Quiz;
import java.util.List;

/** A few questions that are asked before a course and again after it, with no feedback in between. */
public record ConceptCheck(Course.Listing listing, Lesson page) {
    /** When it is taken. */
    public enum Round {
        BEFORE,
        AFTER
    }

    public List<Quiz> questions() {
        return page.tasks(Quiz.class);
    }
}
