package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Quiz;
import hangtime.engine.Numbers;
import hangtime.journal.Place;
import java.util.List;

/** A question, with its first draw of numbers, and the class's first answers to it. */
public record QuestionResult(Course.Listing lesson, Quiz quiz, Spread spread) {
    static QuestionResult of(Course.Listing lesson, Quiz quiz, Place place, List<Student> students) {
        Key shown = quiz.pose(0).key();
        return new QuestionResult(
                lesson, quiz, Spread.of(students, place, shown.solution(), marked -> show(quiz, shown, marked)));
    }

    public String ask() {
        return quiz.pose(0).ask();
    }

    public String note() {
        return quiz.variables().count() > 1
                ? "Each student had their own numbers. Their answers are shown as they would be with these."
                : "";
    }

    /** Right numbers are all one answer, and so are those that come from one mistake, whatever numbers they began with. */
    private static String show(Quiz quiz, Key shown, Marker.Marked marked) {
        String answer = marked.attempt().answer();
        if (!(shown instanceof NumberKey first
                && quiz.pose(marked.attempt().seed()).key() instanceof NumberKey own)) {
            return shown.show(answer);
        }
        if (marked.verdict().correct()) {
            return first.solution();
        }
        return own.mistakeFor(own.read(answer))
                .map(mistake -> first.mistakes().get(own.mistakes().indexOf(mistake)))
                .map(mistake -> (Numbers.brief(mistake.answer()) + " " + first.unit()).strip())
                .orElseGet(() -> quiz.variables().count() > 1 ? "*Another number*" : first.show(answer));
    }
}
