package hangtime.web.lesson;

import hangtime.classroom.homework.SetAs;
import hangtime.course.Lesson;
import hangtime.course.task.Task;
import hangtime.study.AnswerPresenter;
import hangtime.study.Feedback;
import hangtime.study.HintsPresenter;
import hangtime.study.Presenter;
import hangtime.text.Names;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.prose.Prose;
import java.util.List;
import java.util.function.Supplier;

/** The parts that tasks of several kinds have. */
public final class TaskParts {
    private TaskParts() {}

    /** The coloured box that says how an answer went. */
    static Tag feedback(Feedback feedback, Prose prose) {
        Icon icon = switch (feedback.tone()) {
            case GOOD -> Icon.CHECK_CIRCLE;
            case BAD -> Icon.X_CIRCLE;
            case NEUTRAL -> Icon.INFO;
        };
        return Tag.div("feedback " + Names.of(feedback.tone()), Widgets.label(icon, feedback.heading(), "verdict"))
                .add(feedback.paragraphs().stream()
                        .filter(text -> !text.isBlank())
                        .map(prose::markdown)
                        .toList());
    }

    /** One that comes and goes with what is said about an answer. */
    public static Tag feedback(AnswerPresenter answer, Prose prose) {
        Tag place = Widgets.live("");
        answer.watch(
                answer::feedback,
                said -> place.hold(
                        said.stream().map(one -> feedback(one, prose)).toList()));
        return place;
    }

    public static Tag problem(AnswerPresenter answer) {
        return Widgets.message(answer, answer::problem, "problem");
    }

    static Tag hints(HintsPresenter hints, Prose prose) {
        Tag place = Widgets.live("");
        hints.watch(
                hints::shown,
                shown -> place.hold(
                        shown.isEmpty()
                                ? List.of()
                                : List.of(Tag.div("callout tone-hint")
                                        .add(shown.stream().map(prose::markdown).toList()))));
        hints.onChangeOf(hints::shown, any -> place.reveal());
        return place;
    }

    static Tag hintButton(HintsPresenter hints) {
        Tag words = Widgets.saying(Tag.span("", ""), hints, hints::offer);
        return Widgets.button("", hints::next, "quiet")
                .add(Widgets.icon(Icon.HELP_CIRCLE), words)
                .show(hints.hasAny());
    }

    static Tag history(Presenter presenter, Supplier<String> history) {
        return Widgets.saying(Tag.span("aside", ""), presenter, history);
    }

    /** The line over a task that says what kind it is, and whether it is homework or may be skipped. */
    public static Tag heading(String kind, Icon icon, Task task, Lesson lesson, SetAs set) {
        return Widgets.label(set.isHomework() ? Icon.INBOX : icon, set.heading(kind, task, lesson), "kicker")
                .with("role", "heading")
                .with("aria-level", 3);
    }
}
