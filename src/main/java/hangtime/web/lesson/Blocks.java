package hangtime.web.lesson;

import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.homework.SetAs;
import hangtime.classroom.homework.Standing;
import hangtime.course.Block;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.journal.Place;
import hangtime.study.ExercisePresenter;
import hangtime.study.PagePresenter;
import hangtime.study.PredictionPresenter;
import hangtime.study.SimCardPresenter;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.homework.RemarkView;
import hangtime.web.page.PageContext;
import hangtime.web.prose.Prose;
import hangtime.web.sim.SimView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes the element for any block of one lesson's page. */
public final class Blocks implements Task.Visitor<Tag> {
    private final PageContext context;
    private final PagePresenter page;
    private final Prose prose;
    private final Standing standing;
    private final List<Runnable> onLeaving = new ArrayList<>();
    private final Map<Place, SetAs> set;
    private final Map<Place, List<TeacherFeedback.Remark>> remarks;

    public Blocks(PageContext context, PagePresenter page) {
        this.context = context;
        this.page = page;
        prose = new Prose(context, page.lesson(), this::interactive);
        standing = new Standing(context.course(), context.notebook());
        set = standing.given().howSetIn(context.course());
        remarks = standing.given().remarksIn(context.course());
    }

    /** Call this once its page has gone. */
    void leave() {
        onLeaving.forEach(Runnable::run);
    }

    public Prose prose() {
        return prose;
    }

    PageContext context() {
        return context;
    }

    public SimView<?> card(SimCardPresenter<?> sim) {
        return new SimView<>(sim, page.lesson().id(), context);
    }

    /** A card with its caption. */
    public Tag figure(SimView<?> view) {
        String caption = view.presenter().card().caption();
        Tag figure = Tag.of("figure", "sim-figure", view.tag());
        return caption.isEmpty() ? figure : figure.add(Tag.of("figcaption", "", prose.markdown(caption)));
    }

    /** A task's words beside its scene. On a narrow screen the scene goes between the words and what {@code follows} them. */
    static Tag sideBySide(Tag words, Tag scene, Tag... follows) {
        return Tag.div("side-by-side", words, scene.mark("beside", true), Widgets.card("follows", follows));
    }

    Tag heading(String kind, Icon icon, Task task) {
        return TaskParts.heading(kind, icon, task, page.lesson(), setAs(task));
    }

    @Override
    public Tag quiz(Quiz quiz) {
        return QuizView.of(page.open(quiz), prose, setAs(quiz));
    }

    @Override
    public Tag prediction(Prediction prediction) {
        PredictionPresenter presenter = page.open(prediction);
        return new PredictView(presenter, card(presenter.sim()), this).tag();
    }

    @Override
    public Tag challenge(Challenge challenge) {
        return ChallengeView.of(challenge, page.open(challenge), this);
    }

    @Override
    public Tag hunt(Hunt hunt) {
        return new HuntView(page.open(hunt), this).tag();
    }

    @Override
    public Tag exercise(Exercise exercise) {
        ExercisePresenter presenter = page.open(exercise);
        presenter.setAsHomework(setAs(exercise).isHomework());
        onLeaving.add(presenter::leave);
        return new Workbench(presenter, this, page.lesson().id()).tag();
    }

    @Override
    public Tag prompt(JournalPrompt prompt) {
        return page.open(prompt)
                .map(answer -> PromptView.of(prompt, answer, this))
                .orElseGet(() -> Tag.div("callout", prose.markdown(prompt.ask())));
    }

    private Tag interactive(Block block) {
        if (block instanceof Block.Sim sim) {
            return figure(card(context.study().present(sim.card())))
                    .with("data-block", sim.card().id());
        }
        Task task = ((Block.TaskBlock) block).task();
        Tag view = Tag.div("stack").with("data-block", task.id());
        // They go above the task, since a link to it leads to its top.
        for (TeacherFeedback.Remark remark : remarks.getOrDefault(placeOf(task), List.of())) {
            view.add(RemarkView.of(
                            Widgets.text("kicker", "FROM YOUR TEACHER"),
                            remark,
                            standing.hasChangedSince(remark, placeOf(task), task))
                    .mark("callout", true));
        }
        return view.add(task.accept(this));
    }

    private SetAs setAs(Task task) {
        return set.getOrDefault(placeOf(task), SetAs.NOT_SET);
    }

    private Place placeOf(Task task) {
        return new Place(page.lesson().id(), task.id());
    }
}
