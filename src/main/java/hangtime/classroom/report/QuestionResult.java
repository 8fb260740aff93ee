package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.task.Quiz;
import hangtime.journal.AttemptPlace;
import java.util.List;

/** A question, with its first draw of numbers, and the class's first answers to it. */
public record QuestionResult(Course.Listing lesson, Quiz quiz, Spread spread) {
    static QuestionResult of(Course.Listing lesson, Quiz quiz, AttemptPlace place, List<Student> students) {
        AnswerWording wording = new AnswerWording(quiz);
        return new QuestionResult(lesson, quiz, Spread.of(students, place, wording.solution(), wording::word));
    }

    public String ask() {
        return quiz.pose(0).ask();
    }

    public String note() {
        return quiz.variables().count() > 1
                ? "Each student had their own numbers. Their answers are shown as they would be with these."
                : "";
    }
}
