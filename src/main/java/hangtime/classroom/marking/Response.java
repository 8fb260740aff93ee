package hangtime.classroom.marking;

import static java.util.stream.Collectors.joining;

import hangtime.classroom.homework.UncheckedCode;
import hangtime.classroom.report.Student;
import hangtime.course.task.Exercise;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Task;
import hangtime.io.Digest;
import hangtime.journal.Attempt;
import hangtime.journal.Draft;
import hangtime.journal.Place;
import hangtime.journal.Work;
import hangtime.study.Grade;
import hangtime.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a student handed in for one item, and what Hangtime can make of it by itself.
 *
 * @param ask the wording that they saw, in plain words
 * @param text the answer that counts, their writing or code, or the names of their games
 * @param credit absent for work that only a teacher can judge
 * @param basis how that credit came about, in words that suit the teacher and the student
 * @param digest changes when the work does
 * @param solution the right answer where theirs fell short, which is for the teacher alone
 */
public record Response(
        String ask, String text, boolean code, Optional<Double> credit, String basis, String digest, String solution) {
    private static final Optional<Double> NOTHING = Optional.of(0.0);

    private Response(String ask, String text, boolean code, Optional<Double> credit, String basis, String digest) {
        this(ask, text, code, credit, basis, digest, "");
    }

    static Response of(Student student, Item item, boolean bestAnswer) {
        String ask = PlainText.wordsOf(item.ask());
        Work work = student.submission().work();
        Task task = item.task().orElse(null);
        if (item.place().isGame()) {
            return game(ask, student);
        } else if (student.neverHad(item.place())) {
            return new Response(
                    ask, "", false, Optional.empty(), "The course did not have this task when the work was done.", "");
        } else if (task instanceof JournalPrompt) {
            return writing(ask, work, item.place());
        } else if (task instanceof Exercise exercise) {
            return program(ask, exercise, work, item.place());
        }
        String unanswered = task != null && task.draws() > 1
                ? "Not answered. It may have been asked with other numbers."
                : "Not answered.";
        return student.triesAt(item.place())
                .map(tries -> task instanceof Prediction ? prediction(ask, tries) : answer(ask, tries, bestAnswer))
                .orElse(new Response(ask, "", false, NOTHING, unanswered, ""));
    }

    private static Response prediction(String ask, Student.Tries tries) {
        String basis =
                "The prediction was %s.".formatted(Grade.word(tries.first().credit()));
        return tried(ask, tries, tries.first(), 1, basis);
    }

    private static Response answer(String ask, Student.Tries tries, boolean bestAnswer) {
        Student.Try counted = bestAnswer ? tries.best() : tries.first();
        return tried(ask, tries, counted, counted.credit(), account(tries, bestAnswer));
    }

    /** The digest is saved with each mark, so what goes into it cannot change. */
    private static Response tried(String ask, Student.Tries tries, Student.Try shown, double credit, String basis) {
        return new Response(
                shown.ask().isEmpty() ? ask : PlainText.wordsOf(shown.ask()),
                shown.answer(),
                false,
                Optional.of(credit),
                basis,
                Digest.of(tries.first().answer() + " " + tries.best().credit()),
                credit < 1 ? shown.solution() : "");
    }

    /** Tells of the first try, and of the best or, if none was better, the latest. */
    private static String account(Student.Tries tries, boolean bestAnswer) {
        Student.Try first = tries.first();
        if (tries.later().isEmpty()) {
            return "The first answer was %s.".formatted(Grade.word(first.credit()));
        }
        boolean improved = tries.best().credit() > first.credit();
        Student.Try other =
                improved ? tries.best() : tries.later().get(tries.later().size() - 1);
        String sentence = improved ? "The best of %d tries, “%s”, was %s." : "The latest of %d tries, “%s”, was %s.";
        return Stream.of(
                        "The first answer, “%s”, was %s.".formatted(first.answer(), Grade.word(first.credit())),
                        sentence.formatted(tries.count(), other.answer(), Grade.word(other.credit())),
                        other.ask().equals(first.ask()) ? "" : "The two were asked with different numbers or words.",
                        bestAnswer ? "The best answer counts." : "The first answer counts.")
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    private static Response writing(String ask, Work work, Place place) {
        return work.entries().stream()
                .filter(entry -> entry.place().equals(place) && !entry.text().isBlank())
                .findFirst()
                .map(entry -> new Response(ask, entry.text(), false, Optional.empty(), "", Digest.of(entry.text())))
                .orElse(new Response(ask, "", false, NOTHING, "Not written, or not handed in.", ""));
    }

    /** Code is never run here, so the student's own record of its checks is all that there is. */
    private static Response program(String ask, Exercise exercise, Work work, Place place) {
        List<Attempt> checks = work.attempts().stream()
                .filter(attempt -> attempt.place().equals(place))
                .toList();
        Optional<String> passing =
                checks.stream().filter(Attempt::correct).map(Attempt::answer).reduce((earlier, later) -> later);
        String code = passing.or(() -> work.presentCode().stream()
                        .filter(draft -> draft.place().equals(place))
                        .map(Draft::code)
                        .findFirst())
                .orElse("");
        // Saved marks hold a digest of these very words.
        String recorded = passing.isPresent()
                ? "Passed its checks, as the student’s own app recorded. It was not run again."
                : code.isEmpty() ? "Not begun." : "Did not pass its checks, as the student’s own app recorded.";
        String digest = Digest.of(recorded + code);
        if (passing.isPresent()) {
            return new Response(ask, code, true, Optional.of(1.0), "Passed its checks.", digest);
        } else if (UncheckedCode.is(code, exercise, place, work.attempts())) {
            // It may well be right, so it is no zero.
            return new Response(ask, code, true, Optional.empty(), "Check was not pressed on this code.", digest);
        }
        boolean begun = !checks.isEmpty() && !code.isEmpty();
        return new Response(ask, code, true, NOTHING, begun ? "Did not pass its checks." : "Not begun.", digest);
    }

    private static Response game(String ask, Student student) {
        List<Draft> games = student.submission().work().presentGames();
        return games.isEmpty()
                ? new Response(ask, "", false, NOTHING, "No game was handed in.", "")
                : new Response(
                        ask,
                        String.join("\n", student.games()),
                        false,
                        Optional.empty(),
                        "",
                        Digest.of(games.stream().map(Draft::code).collect(joining())));
    }
}
