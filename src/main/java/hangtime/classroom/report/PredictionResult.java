package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.journal.Place;
import hangtime.study.Grade;
import java.util.List;

/** A prediction, and what each student first committed to. */
public record PredictionResult(Course.Listing lesson, Prediction prediction, List<String> answers, Spread spread) {
    private static final String CLOSE = "Close to the run";

    static PredictionResult of(Course.Listing lesson, Prediction prediction, List<Student> students) {
        Place place = new Place(lesson.id(), prediction.id());
        List<String> answers = students.stream()
                .flatMap(student -> student.firstAnswer(place).stream())
                .flatMap(marked -> marked.grade().fit().stream())
                .map(Grade.Fit::answer)
                .toList();
        Guess guess = prediction.guess();
        String solution = guess instanceof Guess.Choose choose ? choose.key().solution() : CLOSE;
        Spread spread = Spread.of(students, place, solution, (attempt, fit) -> word(guess, fit));
        return new PredictionResult(lesson, prediction, answers, spread);
    }

    private static String word(Guess guess, Grade.Fit fit) {
        String answer = fit.answer();
        if (guess instanceof Guess.Choose choose) {
            return choose.key().show(answer);
        } else if (fit.verdict().correct()) {
            return CLOSE;
        } else if (guess instanceof Guess.Amount amount) {
            return amount.key().read(answer) > amount.key().answer() ? "Too much" : "Too little";
        }
        return "Not close";
    }
}
