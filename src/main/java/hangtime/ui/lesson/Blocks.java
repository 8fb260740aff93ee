package hangtime.ui.lesson;

import hangtime.classroom.homework.SetAs;
import hangtime.course.Block;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.journal.Place;
import hangtime.study.PagePresenter;
import hangtime.study.SimCardPresenter;
import hangtime.ui.homework.TaskNotes;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.SideBySide;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes the node for any block of one lesson's page. */
public final class Blocks implements Task.Visitor<Node> {
    private final ScreenContext context;
    private final PagePresenter page;
    private final Lifetime lifetime;
    private final Prose prose;

    /** Made for the first task, since a page may open before the student's work has been read. */
    private @Nullable TaskNotes notes;

    public Blocks(ScreenContext context, PagePresenter page, Lifetime lifetime) {
        this.context = context;
        this.page = page;
        this.lifetime = lifetime;
        prose = new Prose(context, page.lesson(), lifetime, this::interactive);
    }

    public Prose prose() {
        return prose;
    }

    String lessonTitle() {
        return page.lesson().title();
    }

    ScreenContext context() {
        return context;
    }

    Lifetime lifetime() {
        return lifetime;
    }

    public SimView<?> card(SimCardPresenter<?> sim) {
        return card(sim, lifetime);
    }

    SimView<?> card(SimCardPresenter<?> sim, Lifetime shown) {
        return new SimView<>(sim, page.lesson().id(), context, shown);
    }

    /** A card with its caption. */
    public Region figure(SimView<?> view) {
        return captioned(view, view.presenter().card().caption());
    }

    Region captioned(Node view, String caption) {
        VBox.setVgrow(view, Priority.ALWAYS);
        VBox figure = Styles.classed(new MeasuredBox(view), "sim-figure");
        if (!caption.isEmpty()) {
            figure.getChildren().add(Styles.classed(prose.markdown(caption), "caption"));
        }
        figure.setMinWidth(0);
        return figure;
    }

    /** A task's words beside its scene, each only as high as it needs to be. */
    SideBySide sideBySide(Region words, Region scene, double share) {
        words.setMaxHeight(Region.USE_PREF_SIZE);
        scene.setMaxHeight(Region.USE_PREF_SIZE);
        return new SideBySide(Styles.classed(words, "brief", "measure"), scene, share, context.look());
    }

    /** Stands for something that is hidden. Its button goes when it is used, and so hands the keyboard to {@code owner}. */
    static Node veil(String why, String offer, Node owner, Runnable lift) {
        Runnable action = () -> {
            owner.requestFocus();
            lift.run();
        };
        Node button = Widgets.button(offer, action, "quiet", "small");
        return Styles.classed(Widgets.row(Widgets.label(why, Feather.EYE_OFF, "aside"), button), "veil");
    }

    @Override
    public Node quiz(Quiz quiz) {
        return new QuizView(page.open(quiz), prose, setAs(quiz));
    }

    @Override
    public Node prediction(Prediction prediction) {
        return new PredictView(page.open(prediction), this);
    }

    @Override
    public Node challenge(Challenge challenge) {
        return new ChallengeView(challenge, page.open(challenge), this);
    }

    @Override
    public Node hunt(Hunt hunt) {
        return new HuntView(page.open(hunt), this);
    }

    @Override
    public Node exercise(Exercise exercise) {
        return new ExerciseView(
                page.open(exercise).setAsHomework(setAs(exercise).isHomework()), this);
    }

    @Override
    public Node prompt(JournalPrompt prompt) {
        return page.open(prompt)
                .<Node>map(answer -> new PromptView(prompt, answer, this))
                .orElseGet(() -> Styles.classed(prose.markdown(prompt.ask()), "callout"));
    }

    private Node interactive(Block block) {
        if (block instanceof Block.Sim sim) {
            SimView<?> view = card(context.study().present(sim.card()));
            view.setId(sim.card().id());
            return figure(view);
        }
        Task task = ((Block.TaskBlock) block).task();
        Node view = task.accept(this);
        view.setId(task.id());
        return notes().withRemarks(view, placeOf(task), task);
    }

    Label heading(String kind, Feather icon, Task task) {
        return TaskHeading.of(kind, icon, task, page.lesson(), setAs(task));
    }

    private SetAs setAs(Task task) {
        return notes().setAs(placeOf(task));
    }

    private Place placeOf(Task task) {
        return new Place(page.lesson().id(), task.id());
    }

    /** Slides have a scratch notebook, and so none. */
    private TaskNotes notes() {
        if (notes == null) {
            notes = new TaskNotes(context.course(), context.notebook());
        }
        return notes;
    }
}
