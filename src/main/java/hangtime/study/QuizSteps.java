package hangtime.study;

import static hangtime.study.TaskSteps.showing;
import static hangtime.study.TaskSteps.with;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Outcome;
import hangtime.course.quiz.Question;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.course.task.Quiz;
import hangtime.study.Feedback.Tone;
import hangtime.study.SlideContent.Ask;
import hangtime.study.SlideContent.Note;
import hangtime.study.SlideContent.Pairs;
import hangtime.study.SlideContent.Piece;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Each kind of question for a room: the question, its hints, and the answer. */
record QuizSteps(Quiz quiz, Question question, TaskSteps task) implements Key.Visitor<List<SlideStep>> {
    @Override
    public List<SlideStep> choice(ChoiceKey key) {
        return offering(
                key.several() ? "CHOOSE ALL THAT APPLY" : "QUESTION",
                task.poll(quiz, key, false),
                task.poll(quiz, key, true));
    }

    @Override
    public List<SlideStep> match(MatchKey key) {
        return offering("QUESTION", new Pairs(key, false), new Pairs(key, true));
    }

    @Override
    public List<SlideStep> number(NumberKey key) {
        return workedOut(key.unit().isEmpty() ? "Answer" : "Answer, in %s".formatted(key.unit()));
    }

    @Override
    public List<SlideStep> range(RangeKey key) {
        return workedOut("Answer");
    }

    @Override
    public List<SlideStep> text(TextKey key) {
        return workedOut("Answer");
    }

    private List<SlideStep> offering(String kicker, Piece options, Piece marked) {
        List<Piece> asked = with(task.words(), new Ask(kicker, question.ask()));
        List<SlideStep> steps = new ArrayList<>();
        steps.add(showing("", with(asked, options, answer().hidden(""))));
        steps.addAll(TaskSteps.hinting(question.hints(), hints -> SlideContent.of(with(asked, options, hints))));
        steps.add(showing("Show the answer", with(asked, marked, answer())));
        return steps;
    }

    /** With nothing to vote on, the hints are the working, a line at a time. */
    private List<SlideStep> workedOut(String blank) {
        Note answer = answer();
        List<Note> working = Stream.concat(TaskSteps.hints(question.hints()).stream(), Stream.of(answer))
                .toList();
        List<SlideStep> steps = new ArrayList<>();
        for (int shown = 0; shown <= working.size(); shown++) {
            List<Piece> pieces = new ArrayList<>(with(task.words(), new Ask("QUESTION", question.ask())));
            pieces.addAll(working.subList(0, shown));
            working.stream()
                    .skip(shown)
                    .forEach(later -> pieces.add(later.hidden(
                            later.equals(answer) ? blank : later.said().heading())));
            steps.add(showing(shown < working.size() ? "Give a hint" : "Show the answer", pieces));
        }
        return steps;
    }

    /** A projected question marks nobody's own answer, so it says which were partly right. */
    private Note answer() {
        List<String> answer = new ArrayList<>(question.key().announcement());
        answer.add(question.why());
        for (Key.Foreseen other : question.key().foreseen()) {
            Outcome outcome = other.outcome();
            if (outcome.credit() > 0 && !outcome.correct()) {
                answer.add("“%s” earns %s%%. %s"
                        .formatted(other.answer(), Numbers.rounded(outcome.credit() * 100, 1), outcome.why()));
            }
        }
        return Note.of(Tone.GOOD, "", answer);
    }
}
