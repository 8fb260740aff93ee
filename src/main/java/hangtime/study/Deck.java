package hangtime.study;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.Slide;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.Outcome;
import hangtime.course.quiz.Question;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A lesson's slides, and what a room has done with them. A prediction takes three: the question, the run and the outcome. */
final class Deck {
    /** One showing of a slide. If it hides anything, revealing that gives the Markdown to add, which may be empty. */
    record Showing(SlideContent content, Optional<Supplier<String>> reveal) {}

    /** A slide that can be shown, with the position in the lesson of its first block. */
    record Page(String section, int block, Supplier<Showing> show) {}

    private final StudyContext context;
    private final List<Page> pages = new ArrayList<>();
    private final Map<String, ShowOfHands> hands = new HashMap<>();
    private final Set<String> runsRevealed = new HashSet<>();

    Deck(StudyContext context, Lesson lesson) {
        this.context = context;
        for (Slide slide : Slide.of(lesson)) {
            Consumer<Supplier<Showing>> add = show -> pages.add(new Page(slide.section(), slide.firstBlock(), show));
            Task task = !slide.blocks().isEmpty() && slide.blocks().get(0) instanceof Block.TaskBlock held
                    ? held.task()
                    : null;
            if (task instanceof Quiz quiz) {
                add.accept(() -> question(quiz));
            } else if (task instanceof Prediction written) {
                Prediction prediction = written.arranged(0);
                add.accept(() -> board("PREDICT", prediction, prediction.guess().asKey(), Optional.empty()));
                add.accept(() -> run(prediction));
                add.accept(() -> outcome(prediction));
            } else {
                add.accept(() -> new Showing(
                        new SlideContent.Text(new PagePresenter(context, lesson), slide.blocks()), Optional.empty()));
            }
        }
    }

    List<Page> pages() {
        return pages;
    }

    /** The first of the slides that the block is on. */
    int pageOf(int block) {
        int start = pages.stream()
                .mapToInt(Page::block)
                .filter(first -> first <= block)
                .max()
                .orElse(0);
        return (int) pages.stream().filter(page -> page.block() < start).count();
    }

    /** A projected question marks nobody's own answer, so it says which were partly right. */
    private Showing question(Quiz quiz) {
        Question question = quiz.pose(0);
        List<String> answer = new ArrayList<>(question.key().announcement());
        answer.add(question.why());
        for (Key.Foreseen other : question.key().foreseen()) {
            Outcome outcome = other.outcome();
            if (outcome.credit() > 0 && !outcome.correct()) {
                answer.add("“%s” earns %s%%. %s"
                        .formatted(other.answer(), Numbers.rounded(outcome.credit() * 100, 1), outcome.why()));
            }
        }
        return board("QUESTION", quiz, Optional.of(question.key()), Optional.of(answer));
    }

    private Showing outcome(Prediction prediction) {
        Guess guess = prediction.guess();
        List<String> answer = new ArrayList<>(
                guess instanceof Guess.Choose choose ? choose.key().announcement() : List.of(guess.outcome()));
        answer.add(prediction.why());
        return board("WHAT HAPPENED?", prediction, guess.asKey(), Optional.of(answer));
    }

    private Showing board(String kicker, Task task, Optional<Key> key, Optional<List<String>> answer) {
        int options = key.orElse(null) instanceof ChoiceKey choices
                ? choices.options().size()
                : 0;
        ShowOfHands counted = hands.computeIfAbsent(task.id(), id -> new ShowOfHands(options));
        return new Showing(
                new SlideContent.Board(kicker, task.ask(), key, counted),
                answer.map(paragraphs -> () -> String.join("\n\n", paragraphs)));
    }

    private Showing run(Prediction prediction) {
        SimCardPresenter<?> sim = context.present(prediction, runsRevealed.contains(prediction.id()));
        AnswerPresenter guess = new AnswerPresenter();
        // Without the marker, the camera would frame the answer.
        Optional<MarkerPresenter> marker = Optional.ofNullable(
                        prediction.guess() instanceof Guess.Amount amount ? amount.marker() : null)
                .map(shape -> new MarkerPresenter(shape, sim, guess, "we think: "));
        SlideContent content = new SlideContent.Run(sim, marker);
        // Coming back from the outcome, to press another button, finds the card live.
        if (!sim.isLocked()) {
            guess.lock();
            return new Showing(content, Optional.empty());
        }
        return new Showing(content, Optional.of(() -> {
            runsRevealed.add(prediction.id());
            guess.lock();
            sim.unlock();
            sim.playOpening();
            return "";
        }));
    }
}
