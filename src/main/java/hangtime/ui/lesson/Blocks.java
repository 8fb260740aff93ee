package hangtime.ui.lesson;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.ui.journal.EntryEditor;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Makes the node for any block of one lesson. */
public final class Blocks {
    private final ScreenContext context;
    private final Lesson lesson;
    private final Lifetime lifetime;
    private final Prose prose;
    private final Consumer<String> predicted;
    private final List<ExerciseView> exercises = new ArrayList<>();

    /** The id of each prediction goes to {@code predicted} as it is locked in. */
    public Blocks(ScreenContext context, Lesson lesson, Lifetime lifetime, Consumer<String> predicted) {
        this.predicted = predicted;
        this.context = context;
        this.lesson = lesson;
        this.lifetime = lifetime;
        this.prose = new Prose(context, lesson, lifetime, this::interactive);
    }

    public Node view(Block block) {
        return prose.view(block);
    }

    /** A card with its caption. */
    public static Node figure(SimView<?> view, Prose prose) {
        return captioned(view, view.bench().card().caption(), prose);
    }

    static Node captioned(Node view, String caption, Prose prose) {
        VBox figure = Styles.classed(new VBox(view), "sim-figure");
        if (!caption.isEmpty()) {
            figure.getChildren().add(Styles.classed(prose.markdown(caption), "caption"));
        }
        figure.setMinWidth(0);
        return figure;
    }

    private Node interactive(Block block) {
        if (block instanceof Block.Sim sim) {
            SimView<?> view = new SimView<>(sim.card(), lesson.id(), context, lifetime);
            view.setId(sim.card().id());
            return figure(view, prose);
        }
        Task task = ((Block.TaskBlock) block).task();
        Node view = task(task, new Place(lesson.id(), task.id()));
        view.setId(task.id());
        return view;
    }

    private Node task(Task task, Place place) {
        if (task instanceof Quiz quiz) {
            return new QuizView(quiz, place, context.notebook(), prose);
        } else if (task instanceof Prediction predict) {
            return new PredictView(predict, place, context, prose, lifetime, () -> predicted.accept(task.id()));
        } else if (task instanceof Challenge challenge) {
            return new ChallengeView(challenge, place, context, prose, lifetime);
        } else if (task instanceof Hunt hunt) {
            return new HuntView(hunt, place, context, prose, lifetime);
        } else if (task instanceof Exercise exercise) {
            exercises.add(new ExerciseView(
                    exercise,
                    place,
                    context,
                    prose,
                    lifetime,
                    passed -> exercises.forEach(view -> view.follow(passed))));
            return exercises.get(exercises.size() - 1);
        }
        // To a room, a prompt is something to talk about.
        JournalPrompt prompt = (JournalPrompt) task;
        return context.presenting() ? Styles.classed(prose.markdown(prompt.ask()), "callout") : prompt(prompt, place);
    }

    private Node prompt(JournalPrompt prompt, Place place) {
        Entry entry = context.notebook().answerTo(place, prompt.ask());
        return Styles.classed(
                new VBox(
                        Widgets.label("JOURNAL", Feather.EDIT_3, "kicker"),
                        prose.markdown(prompt.ask()),
                        new EntryEditor(entry, prose.words(prompt.ask()), context, lifetime)),
                "card",
                "prompt");
    }
}
