package hangtime.classroom.report;

import static hangtime.course.ConceptCheck.Round.AFTER;
import static hangtime.course.ConceptCheck.Round.BEFORE;

import hangtime.course.ConceptCheck.Round;
import hangtime.course.Course;
import hangtime.course.task.Quiz;
import hangtime.journal.AttemptPlace.InConceptCheck;
import hangtime.text.Numbers;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The concept check's result, over the students who took it both times. Scores are shares of the full mark.
 *
 * @param questions each question's result before the course, and then after it
 */
public record Gain(int students, double before, double after, List<Change> questions) {
    public static final String MEANING =
            "The normalised gain is (after − before) ÷ (100% − before), from the class's averages: 0 is no change, and 1 is everything that was left to learn.";

    /** One question, asked twice. */
    public record Change(QuestionResult before, QuestionResult after) {
        boolean isAnswered() {
            return before.spread().answered() + after.spread().answered() > 0;
        }
    }

    static Gain of(Course.Listing page, List<Quiz> check, List<Student> all) {
        List<Student> both = all.stream()
                .filter(student -> score(check, BEFORE, student).isPresent())
                .filter(student -> score(check, AFTER, student).isPresent())
                .toList();
        List<Change> changes = check.stream()
                .map(quiz -> new Change(result(page, quiz, BEFORE, all), result(page, quiz, AFTER, all)))
                .toList();
        return new Gain(both.size(), mean(check, BEFORE, both), mean(check, AFTER, both), changes);
    }

    private static QuestionResult result(Course.Listing page, Quiz quiz, Round round, List<Student> students) {
        return QuestionResult.of(page, quiz, new InConceptCheck(quiz.id(), round), students);
    }

    /** Absent for a student with no answer in that round that can be marked. A question left out earns nothing. */
    static OptionalDouble score(List<Quiz> check, Round round, Student student) {
        List<InConceptCheck> places =
                check.stream().map(quiz -> new InConceptCheck(quiz.id(), round)).toList();
        return places.stream().anyMatch(place -> student.firstAnswer(place).isPresent())
                ? places.stream().mapToDouble(student::firstCredit).average()
                : OptionalDouble.empty();
    }

    private static double mean(List<Quiz> check, Round round, List<Student> students) {
        return students.stream()
                .mapToDouble(student -> score(check, round, student).orElseThrow())
                .average()
                .orElse(0);
    }

    /** What the class gained, as a share of what it had left to gain. It is absent if there was nothing left. */
    public OptionalDouble normalised() {
        return students == 0 || before == 1
                ? OptionalDouble.empty()
                : OptionalDouble.of((after - before) / (1 - before));
    }

    public boolean isStarted() {
        return questions.stream().anyMatch(Change::isAnswered);
    }

    public String summary() {
        if (students == 0) {
            return "Nobody has taken the concept check both before and after, so there is no gain yet.";
        }
        String scores = Numbers.counted(students, "student") + " took it both times, and averaged "
                + Math.round(100 * before) + "% before and " + Math.round(100 * after) + "% after.";
        return normalised().isPresent()
                ? "Normalised gain " + Numbers.fixed(normalised().getAsDouble(), 2) + ". " + scores
                : scores + " There was nothing left to gain.";
    }
}
