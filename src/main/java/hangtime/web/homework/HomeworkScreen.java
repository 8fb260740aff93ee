package hangtime.web.homework;

import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.Received;
import hangtime.classroom.homework.SetTask;
import hangtime.classroom.homework.Standing;
import hangtime.classroom.homework.StudentHomework;
import hangtime.course.Course;
import hangtime.journal.Chapter;
import hangtime.journal.Moves;
import hangtime.journal.Place;
import hangtime.text.Names;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.Address;
import hangtime.web.page.PageContext;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** What this site sets and how much of it is left, and then the feedback that has come back. */
public final class HomeworkScreen {
    private final PageContext context;
    private final Standing standing;

    private HomeworkScreen(PageContext context) {
        this.context = context;
        standing = new Standing(context.course(), context.notebook());
    }

    /** Whether there is anything to show. */
    public static boolean isWanted(PageContext context) {
        return context.site().homework().isPresent()
                || !new HomeworkScreen(context).feedback().isEmpty();
    }

    public static Tag of(PageContext context) {
        HomeworkScreen screen = new HomeworkScreen(context);
        StudentHomework given = screen.standing.given();
        Tag page = Tag.div("column", Widgets.heading(1, "Homework"));
        context.site()
                .homework()
                .filter(set -> given.feedbackOn(set.id()).isEmpty())
                .flatMap(set -> given.find(set.id()))
                .ifPresent(one -> page.add(screen.card(one)));
        screen.feedback().forEach(feedback -> page.add(screen.card(feedback)));
        Tag outcome = Widgets.live("");
        return page.add(
                Widgets.row(Widgets.button(
                        Icon.UPLOAD,
                        "Open your teacher’s feedback…",
                        () -> Arrivals.choose(context, outcome::text),
                        "")),
                outcome);
    }

    private List<TeacherFeedback> feedback() {
        return standing.given().feedback().stream()
                .filter(one -> one.course().equals(context.course().id()))
                .toList();
    }

    private Tag card(Received one) {
        Homework homework = one.homework();
        Tag card = Widgets.card(
                "",
                Widgets.heading(2, homework.title()),
                Widgets.text("aside", standing.of(one)),
                fromTeacher(homework.note()));
        List<SetTask> tasks = standing.tasksOf(one);
        card.add(buttons(one, tasks));
        for (Course.Listing lesson : homework.lessonsIn(context.course())) {
            List<Tag> rows = tasks.stream()
                    .filter(task -> task.lesson().equals(lesson))
                    .map(HomeworkScreen::row)
                    .toList();
            card.add(
                    Widgets.heading(3, lesson.title()),
                    Tag.div("")
                            .add(
                                    rows.isEmpty()
                                            ? List.of(Widgets.link(
                                                    "Read this lesson",
                                                    Address.of(lesson, "").hash()))
                                            : rows));
        }
        if (homework.game()) {
            card.add(Tag.of(
                            "a",
                            "set-task",
                            Widgets.icon(Icon.FLAG),
                            Tag.span("name", "My game"),
                            Tag.span("aside", "Make a game, and put it in your hand-in."))
                    .with("href", Address.of(Address.Screen.MY_GAME).hash()));
        }
        return card;
    }

    private Tag buttons(Received one, List<SetTask> tasks) {
        boolean begun = tasks.stream().anyMatch(SetTask::isBegun);
        Optional<SetTask> next = tasks.stream().filter(task -> !task.done()).findFirst();
        Tag buttons = Widgets.row();
        // A lesson is read from its top, and its first task may be far down.
        next.ifPresent(task -> buttons.add(Widgets.button(
                Icon.ARROW_RIGHT,
                begun ? "Carry on" : "Start",
                () -> context.go(Address.of(task.lesson(), begun ? task.task().id() : "")),
                "main")));
        Tag how = Widgets.text("aside", Standing.HOW_TO_START).show(next.isPresent() && !begun);
        return Tag.div(
                "stack",
                how,
                buttons.add(handIn(
                        one.handedIn().isPresent() ? "Hand in again" : "Hand in",
                        next.isEmpty() && one.handedIn().isEmpty() ? "main" : "")));
    }

    private Tag handIn(String words, String classes) {
        return Widgets.button(Icon.SEND, words, () -> context.go(Address.of(Address.Screen.HAND_IN)), classes);
    }

    private static Tag row(SetTask task) {
        SetTask.State state = task.state();
        Icon icon = switch (state) {
            case UNTRIED -> Icon.CIRCLE;
            case UNCHECKED, TRIED -> Icon.ALERT_CIRCLE;
            case MISSED -> Icon.X_CIRCLE;
            case DONE -> Icon.CHECK_CIRCLE;
        };
        return Tag.of(
                        "a",
                        "set-task " + Names.of(state),
                        Widgets.icon(icon),
                        Tag.span("name", Names.asWords(task.name()))
                                .add(Tag.span(state.isWarning() ? "state" : "spoken", " " + state.words())),
                        Tag.span("aside", task.ask()))
                .with("href", Address.of(task.lesson(), task.task().id()).hash());
    }

    private Tag card(TeacherFeedback feedback) {
        Tag card = Widgets.card(
                "",
                Widgets.heading(2, feedback.title()),
                Widgets.text(
                        "aside", "Feedback of %s".formatted(Chapter.date(feedback.made(), ZoneId.systemDefault()))),
                Widgets.text("total", feedback.total()),
                fromTeacher(feedback.comment()));
        standing.given()
                .find(feedback.homework())
                .flatMap(standing::newerWork)
                .ifPresent(newer -> card.add(Widgets.text("aside", newer), Widgets.row(handIn("Hand in again", ""))));
        Moves moves = Moves.in(context.course());
        for (TeacherFeedback.Remark remark : feedback.remarks()) {
            Place place = moves.today(remark.task());
            Tag heading = context.course()
                    .find(place.lesson())
                    .map(lesson -> Widgets.link(
                            remark.heading(), Address.of(lesson, place.block()).hash()))
                    .orElseGet(() -> Tag.span("", remark.heading()));
            card.add(RemarkView.of(
                    Tag.div("", heading.mark("strong", true), Widgets.typed("aside", remark.ask())), remark, true));
        }
        return card;
    }

    private static Tag fromTeacher(String words) {
        return Tag.div("callout", Widgets.text("kicker", "FROM YOUR TEACHER"), Widgets.typed("", words))
                .show(!words.isBlank());
    }
}
