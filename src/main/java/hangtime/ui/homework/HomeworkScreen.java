package hangtime.ui.homework;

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
import hangtime.text.Numbers;
import hangtime.ui.prose.FoldView;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.PressableLabel;
import hangtime.ui.widgets.PressableRow;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.workspace.Deliveries;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a student has been set and how much of it is left, and then the feedback that has come back. */
public final class HomeworkScreen extends BorderPane {
    private static final ButtonType REMOVE = new ButtonType("Remove", ButtonBar.ButtonData.OK_DONE);

    private final ScreenContext context;
    private final Standing standing;
    private final StudentHomework given;
    private final Deliveries deliveries;

    /** The homework whose id is {@code first} goes at the top, where feedback is unfolded. */
    public HomeworkScreen(ScreenContext context, String first, Deliveries deliveries) {
        this.context = context;
        this.deliveries = deliveries;
        standing = new Standing(context.course(), context.notebook());
        given = standing.given();
        Scroller page = Styles.classed(new Scroller(), "homework");
        page.setAccessibleText("Homework");
        page.blocks().add(Sections.titled("Homework"));
        given.find(first)
                .filter(one -> deliveries.wasOpenedAgain(one, context.notebook()))
                .flatMap(standing::whoseWork)
                .ifPresent(whose -> page.blocks().add(Sections.slot(notYours(whose))));
        List<Node> cards = new ArrayList<>();
        for (String id : given.inOrder(first)) {
            cards.add(given.feedbackOn(id)
                    .map(feedback -> card(feedback, cards.isEmpty()))
                    .orElseGet(() -> card(given.find(id).orElseThrow())));
        }
        if (cards.isEmpty()) {
            cards.add(Widgets.label("You have no homework. When your teacher sends a file, drop it on this window."));
        }
        cards.forEach(card -> page.blocks().add(Sections.slot(card)));
        setCenter(page);
    }

    /** So that the arrow keys scroll it. */
    @Override
    public void requestFocus() {
        getCenter().requestFocus();
    }

    private Node notYours(String whose) {
        return Styles.classed(
                Widgets.stack(
                        Widgets.label(whose, Feather.USER, "strong"),
                        Widgets.row(Widgets.button("I am someone else: use my own profile", deliveries::passOn))),
                "callout",
                "tone-warning");
    }

    private Node card(Received one) {
        Homework homework = one.homework();
        VBox card = Widgets.card(heading(homework.id(), homework.title()), Widgets.label(standing.of(one), "aside"));
        if (!homework.note().isBlank()) {
            card.getChildren().add(fromTeacher(homework.note()));
        }
        if (!one.cameWith(context.course())) {
            card.getChildren()
                    .addAll(
                            Widgets.label("It is in the course “%s”, as your teacher sent it."
                                    .formatted(homework.courseTitle())),
                            Widgets.button(
                                    "Open this homework",
                                    Feather.ARROW_RIGHT,
                                    () -> deliveries.openCourseOf(one),
                                    "main"));
            return card;
        }
        List<SetTask> tasks = standing.tasksOf(one);
        // Below a whole lesson's list they would be off the screen.
        card.getChildren().add(buttons(one, tasks));
        for (Course.Listing lesson : homework.lessonsIn(context.course())) {
            VBox rows = new VBox(Widgets.label(lesson.title(), "strong"));
            tasks.stream()
                    .filter(task -> task.lesson().equals(lesson))
                    .forEach(task -> rows.getChildren().add(row(task)));
            if (rows.getChildren().size() == 1) {
                rows.getChildren()
                        .add(row(
                                Feather.BOOK_OPEN,
                                "Read this lesson",
                                "",
                                "",
                                () -> context.navigator().openPlace(lesson, 0)));
            }
            card.getChildren().add(rows);
        }
        if (homework.game()) {
            card.getChildren()
                    .add(row(
                            Feather.FLAG,
                            "A game",
                            "",
                            "Make it in My game, and choose it when you hand in.",
                            context.navigator()::openMyGame));
        }
        if (standing.lacking(one) > 0) {
            card.getChildren()
                    .add(Widgets.label(
                            "Your version of the course lacks %s of this homework. Tell your teacher, who may have another release of Hangtime."
                                    .formatted(Numbers.counted(standing.lacking(one), "task")),
                            "problem"));
        }
        return card;
    }

    /** The main button is whatever comes next. */
    private Node buttons(Received one, List<SetTask> tasks) {
        Optional<SetTask> next = tasks.stream().filter(task -> !task.done()).findFirst();
        FlowPane buttons = Widgets.row(Widgets.button(
                one.handedIn().isPresent() ? "Hand in again" : "Hand in",
                Feather.SEND,
                context.navigator()::openHandIn,
                next.isEmpty() && (one.handedIn().isEmpty() || standing.hasNewerWork(one)) ? "main" : "button"));
        boolean begun = tasks.stream().anyMatch(SetTask::isBegun);
        next.ifPresent(task -> buttons.getChildren()
                .add(
                        0,
                        Widgets.button(
                                begun ? "Carry on" : "Start",
                                Feather.ARROW_RIGHT,
                                // A lesson is read from its top, and its first task may be far down.
                                () -> context.navigator()
                                        .openLesson(
                                                task.lesson(),
                                                begun ? task.task().id() : ""),
                                "main")));
        return next.isEmpty() || begun
                ? buttons
                : Widgets.stack(Widgets.label(Standing.HOW_TO_START, "aside"), buttons);
    }

    private Node row(SetTask task) {
        SetTask.State state = task.state();
        Feather icon = switch (state) {
            case UNTRIED -> Feather.CIRCLE;
            case UNCHECKED, TRIED -> Feather.ALERT_CIRCLE;
            case MISSED -> Feather.X_CIRCLE;
            case DONE -> Feather.CHECK_CIRCLE;
        };
        Node row = row(
                icon,
                Names.asWords(task.name()),
                state.isWarning() ? state.words() : "",
                task.ask(),
                () -> context.navigator().openTask(task.lesson(), task.task().id()));
        Styles.mark(row, "done", state == SetTask.State.DONE);
        Styles.mark(row, "warning", state.isWarning());
        row.setAccessibleText("%s, %s".formatted(task.name(), state.words()));
        return row;
    }

    private static Node row(Feather icon, String name, String verdict, String detail, Runnable open) {
        VBox label = Styles.classed(new VBox(Widgets.unsqueezed(Widgets.plain(name, "name"))), "which");
        if (!verdict.isEmpty()) {
            label.getChildren().add(Widgets.unsqueezed(Widgets.plain(verdict, "aside")));
        }
        Label words = Widgets.filling(Widgets.plain(detail.replace('\n', ' '), "aside"));
        words.setWrapText(true);
        HBox row = Styles.classed(new PressableRow(open, new FontIcon(icon), label, words), "lesson-row", "set-task");
        row.setAccessibleText(name);
        return row;
    }

    private Node card(TeacherFeedback feedback, boolean unfolded) {
        VBox card = Widgets.card(
                heading(feedback.homework(), feedback.title()),
                Widgets.label(
                        "Feedback of %s".formatted(Chapter.date(feedback.made(), ZoneId.systemDefault())), "aside"),
                Widgets.label(feedback.total(), "total"));
        if (!feedback.comment().isBlank()) {
            card.getChildren().add(fromTeacher(feedback.comment()));
        }
        given.find(feedback.homework())
                .flatMap(standing::newerWork)
                .ifPresent(newer -> card.getChildren()
                        .addAll(
                                Widgets.label(newer, "aside"),
                                Widgets.row(Widgets.button(
                                        "Hand in again", Feather.SEND, context.navigator()::openHandIn))));
        if (!feedback.course().equals(context.course().id())) {
            card.getChildren()
                    .add(Widgets.label(
                            "With the course “%s” open, each comment also shows beside its task."
                                    .formatted(feedback.courseTitle()),
                            "aside"));
            given.find(feedback.homework())
                    .ifPresent(one -> card.getChildren()
                            .add(Widgets.button("Open that course", () -> deliveries.openCourseOf(one))));
        }
        card.getChildren()
                .add(unfolded ? remarks(feedback) : new FoldView("Marks and comments", () -> remarks(feedback)));
        return card;
    }

    private Node remarks(TeacherFeedback feedback) {
        Course course = context.course();
        Moves moves = Moves.in(course);
        VBox remarks = Styles.classed(new MeasuredBox(), "remarks");
        for (TeacherFeedback.Remark remark : feedback.remarks()) {
            Place place = moves.today(remark.task());
            Label heading = course.find(place.lesson())
                    .filter(lesson -> feedback.course().equals(course.id())
                            && course.lesson(lesson).taskIds().contains(place.block()))
                    .<Label>map(lesson -> new PressableLabel(
                            remark.heading(),
                            null,
                            () -> context.navigator().openLesson(lesson, place.block()),
                            "strong",
                            "to-task"))
                    .orElseGet(() -> Widgets.label(remark.heading(), "strong"));
            VBox view = RemarkView.of(heading, remark, true);
            if (!remark.ask().isBlank()) {
                view.getChildren().add(1, Widgets.label(remark.ask(), "aside"));
            }
            remarks.getChildren().add(view);
        }
        return remarks;
    }

    private static Node fromTeacher(String words) {
        return Styles.classed(new VBox(Widgets.label("FROM YOUR TEACHER", "kicker"), Widgets.label(words)), "callout");
    }

    private Node heading(String id, String title) {
        Button remove = Widgets.button("Remove…", () -> remove(id, title), "quiet", "small");
        remove.setAccessibleText("Remove %s".formatted(title));
        return Widgets.line(Widgets.filling(Widgets.label(title, "card-heading")), Widgets.unsqueezed(remove));
    }

    private void remove(String id, String title) {
        String kept =
                "Your answers and your journal stay. To have the homework or its feedback back, open its file again.";
        if (Dialogs.ask(getScene().getWindow(), "Remove “%s”?".formatted(title), kept, REMOVE, ButtonType.CANCEL)
                .equals(REMOVE)) {
            given.remove(id);
            context.navigator().openHomework();
        }
    }
}
