package hangtime.ui.present;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.Slide;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.Question;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.ui.lesson.Blocks;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A lesson's slides as the pages that are shown. A prediction takes three: the question, the run and the outcome. */
final class Deck {
    /**
     * A page that has been made.
     *
     * @param reveal shows what is hidden on it, if anything is
     */
    record Shown(
            Node node, @Nullable Runnable reveal, @Nullable Poll poll) {}

    /** A page that can be made, with the position in the lesson of its first block. */
    record Page(String section, int block, BiFunction<Prose, Lifetime, Shown> maker) {}

    private final ScreenContext context;
    private final Lesson lesson;
    private final List<Page> pages = new ArrayList<>();
    private final Map<String, int[]> hands = new HashMap<>();
    private final Set<String> runsRevealed = new HashSet<>();

    Deck(ScreenContext context, Lesson lesson) {
        this.context = context;
        this.lesson = lesson;
        for (Slide slide : Slide.of(lesson)) {
            Consumer<BiFunction<Prose, Lifetime, Shown>> add =
                    maker -> pages.add(new Page(slide.section(), slide.firstBlock(), maker));
            Task first = !slide.blocks().isEmpty() && slide.blocks().get(0) instanceof Block.TaskBlock held
                    ? held.task()
                    : null;
            if (first instanceof Quiz task) {
                add.accept((prose, lifetime) -> quiz(task, prose));
            } else if (first instanceof Prediction task) {
                add.accept((prose, lifetime) -> predict(task, prose, false));
                add.accept((prose, lifetime) -> run(task, prose, lifetime));
                add.accept((prose, lifetime) -> predict(task, prose, true));
            } else {
                add.accept((prose, lifetime) -> plain(slide, lifetime));
            }
        }
    }

    List<Page> pages() {
        return pages;
    }

    Shown show(int page, Lifetime lifetime) {
        return pages.get(page).maker().apply(new Prose(context, lesson, lifetime, block -> new Region()), lifetime);
    }

    private Shown plain(Slide slide, Lifetime lifetime) {
        Blocks blocks = new Blocks(context, lesson, lifetime, prediction -> {});
        VBox column = Styles.classed(new VBox(), "stack");
        slide.blocks().forEach(block -> column.getChildren().add(blocks.view(block)));
        return new Shown(column, null, null);
    }

    private Shown quiz(Quiz quiz, Prose prose) {
        Question question = quiz.pose(0);
        Poll poll = question.key() instanceof ChoiceKey key ? poll(quiz.id(), key, prose) : null;
        VBox card = card("QUESTION", question.ask(), poll, prose);
        if (question.key() instanceof MatchKey key) {
            MatchBoard board = new MatchBoard(key, prose);
            card.getChildren().add(board);
            Runnable reveal = () -> {
                board.reveal();
                explain(card, null, List.of(question.why()), prose);
            };
            return new Shown(card, reveal, null);
        }
        List<String> answer = question.key() instanceof ChoiceKey key
                ? answer(new Guess.Choose(key), question.why())
                : List.of("The answer is **" + question.key().solution() + "**.", question.why());
        return new Shown(
                card,
                () -> explain(
                        card,
                        poll,
                        Stream.concat(answer.stream(), PartialCredit.of(question.key()))
                                .toList(),
                        prose),
                poll);
    }

    private Shown predict(Prediction prediction, Prose prose, boolean outcome) {
        Poll poll =
                prediction.guess() instanceof Guess.Choose choose ? poll(prediction.id(), choose.key(), prose) : null;
        VBox card = card(outcome ? "WHAT HAPPENED?" : "PREDICT", prediction.ask(), poll, prose);
        List<String> answer = answer(prediction.guess(), prediction.why());
        return new Shown(card, outcome ? () -> explain(card, poll, answer, prose) : null, poll);
    }

    private Shown run(Prediction prediction, Prose prose, Lifetime lifetime) {
        SimView<?> sim = new SimView<>(prediction.sim(), lesson.id(), context, lifetime);
        sim.bench().setLocked(true);
        // Left to itself the camera would frame the answer.
        if (prediction.guess() instanceof Guess.Amount amount && amount.marker() != null) {
            Guess.Marker marker = amount.marker();
            sim.bench().setGuides(marker.guides(prediction.sim(), 0, "drag me: "));
            sim.onPoint(place -> {
                if (sim.bench().isLocked()) {
                    sim.bench()
                            .setGuides(marker.guides(
                                    prediction.sim(), marker.valueAt(prediction.sim(), place), "we think: "));
                }
            });
        }
        // Coming back from the outcome, to press another button, finds the card live.
        if (runsRevealed.contains(prediction.id())) {
            sim.bench().setLocked(false);
            return new Shown(new VBox(Blocks.figure(sim, prose)), null, null);
        }
        Runnable reveal = () -> {
            runsRevealed.add(prediction.id());
            sim.bench().setLocked(false);
            sim.bench().playOpening();
            sim.focusScene();
        };
        return new Shown(new VBox(Blocks.figure(sim, prose)), reveal, null);
    }

    /** The poll marks the right options itself, so those need only their reasons. */
    private static List<String> answer(Guess guess, String why) {
        Stream<String> outcome = guess instanceof Guess.Choose choose
                ? choose.key().options().stream()
                        .filter(ChoiceKey.Option::correct)
                        .map(ChoiceKey.Option::why)
                : Stream.of(guess.outcome());
        return Stream.concat(outcome, Stream.of(why)).toList();
    }

    private Poll poll(String id, ChoiceKey key, Prose prose) {
        return new Poll(
                key, hands.computeIfAbsent(id, any -> new int[key.options().size()]), prose);
    }

    private static VBox card(String kicker, String ask, @Nullable Poll poll, Prose prose) {
        VBox card = Styles.classed(new VBox(Widgets.label(kicker, "kicker"), prose.markdown(ask)), "stack");
        if (poll != null) {
            card.getChildren().add(poll);
        }
        return card;
    }

    private static void explain(VBox card, @Nullable Poll poll, List<String> paragraphs, Prose prose) {
        if (poll != null) {
            poll.reveal();
        }
        String text = String.join("\n\n", paragraphs);
        if (!text.isBlank()) {
            card.getChildren().add(Styles.classed(prose.markdown(text), "callout", "tone-tip"));
        }
    }
}
