package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.journal.Place;
import java.util.List;

/** A prediction, and what each student first committed to. */
public record PredictionResult(Course.Listing lesson, Prediction prediction, List<String> answers, Spread spread) {
    static PredictionResult of(Course.Listing lesson, Prediction prediction, List<Student> students) {
        Place place = new Place(lesson.id(), prediction.id());
        List<String> answers = students.stream()
                .flatMap(student -> student.firstAnswer(place).stream())
                .map(marked -> marked.attempt().answer())
                .toList();
        String close = "Close to the run";
        Spread spread = prediction.guess() instanceof Guess.Choose choose
                ? Spread.of(
                        students,
                        place,
                        choose.key().solution(),
                        marked -> choose.key().show(marked.attempt().answer()))
                : Spread.of(
                        students,
                        place,
                        close,
                        marked -> marked.verdict().correct()
                                ? close
                                : missOf(prediction.guess(), marked.attempt().answer()));
        return new PredictionResult(lesson, prediction, answers, spread);
    }

    private static String missOf(Guess guess, String answer) {
        if (guess instanceof Guess.Amount amount) {
            return amount.key().read(answer) > amount.key().answer() ? "Too much" : "Too little";
        }
        return "Not close";
    }
}
