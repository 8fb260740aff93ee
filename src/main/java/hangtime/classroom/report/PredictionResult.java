package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.journal.Place;
import java.util.List;

/** A prediction, and what each student first committed to. */
public record PredictionResult(Course.Listing lesson, Prediction prediction, List<String> answers, Spread spread) {
    private static final String CLOSE = "Close to the run";

    static PredictionResult of(Course.Listing lesson, Prediction prediction, List<Student> students) {
        Place place = new Place(lesson.id(), prediction.id());
        List<String> answers = students.stream()
                .flatMap(student -> student.firstAnswer(place).stream())
                .map(marked -> marked.attempt().answer())
                .toList();
        Guess guess = prediction.guess();
        String solution = guess instanceof Guess.Choose choose ? choose.key().solution() : CLOSE;
        Spread spread = Spread.of(students, place, solution, marked -> word(guess, marked));
        return new PredictionResult(lesson, prediction, answers, spread);
    }

    private static String word(Guess guess, Marker.Marked marked) {
        String answer = marked.attempt().answer();
        if (guess instanceof Guess.Choose choose) {
            return choose.key().show(answer);
        } else if (marked.verdict().correct()) {
            return CLOSE;
        } else if (guess instanceof Guess.Amount amount) {
            return amount.key().read(answer) > amount.key().answer() ? "Too much" : "Too little";
        }
        return "Not close";
    }
}
