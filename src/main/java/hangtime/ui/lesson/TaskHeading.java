package hangtime.ui.lesson;

import hangtime.classroom.homework.SetAs;
import hangtime.course.Lesson;
import hangtime.course.task.Task;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** The line over a task that says what kind it is, and whether it is homework or may be skipped. */
final class TaskHeading {
    private TaskHeading() {}

    static Label of(String kind, Feather icon, Task task, Lesson lesson, SetAs set) {
        Label heading =
                Widgets.label(set.heading(kind, task, lesson), set.isHomework() ? Feather.INBOX : icon, "kicker");
        return set.isHomework() ? Styles.classed(heading, "set") : heading;
    }
}
