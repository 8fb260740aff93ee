package hangtime.ui.lesson;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.sim.SimCard;
import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.ui.journal.EntryEditor;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Makes the node for any block of one lesson. */
public final class Blocks {
    private final Desk desk;
    private final Lesson lesson;
    private final Lifetime lifetime;
    private final Prose prose;

    public Blocks(Desk desk, Lesson lesson, Lifetime lifetime) {
        this.desk = desk;
        this.lesson = lesson;
        this.lifetime = lifetime;
        this.prose = new Prose(desk, lesson, lifetime, this::interactive);
    }

    public Node view(Block block) {
        return prose.view(block);
    }

    private Node interactive(Block block) {
        if (block instanceof Block.Sim sim) {
            return figure(sim.card());
        }
        Block.Task task = (Block.Task) block;
        Place place = new Place(lesson.id(), task.id());
        Node view = task instanceof Block.QuizTask quiz
                ? new QuizView(quiz.quiz(), place, desk.notebook(), prose)
                : prompt((Block.JournalPrompt) task, place);
        view.setId(task.id());
        return view;
    }

    private Node figure(SimCard<?> card) {
        SimView<?> view = new SimView<>(card, desk, lifetime);
        view.setId(card.id());
        VBox figure = Styles.classed(new VBox(view), "sim-figure");
        if (!card.caption().isEmpty()) {
            figure.getChildren().add(Styles.classed(prose.markdown(card.caption()), "caption"));
        }
        return figure;
    }

    private Node prompt(Block.JournalPrompt prompt, Place place) {
        Entry entry = desk.notebook().answerTo(place, prompt.ask());
        return Styles.classed(
                new VBox(
                        Widgets.label("JOURNAL", Feather.EDIT_3, "kicker"),
                        prose.markdown(prompt.ask()),
                        new EntryEditor(entry, prose.words(prompt.ask()), desk, lifetime)),
                "card",
                "prompt");
    }
}
