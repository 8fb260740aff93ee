package hangtime.ui.lesson;

import hangtime.course.task.Task;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** The line over a task that says what kind it is, and whether it may be skipped. */
final class TaskHeading {
    private TaskHeading() {}

    static Label of(String kind, Feather icon, Task task) {
        return Widgets.label(task.optional() ? "%s · OPTIONAL".formatted(kind) : kind, icon, "kicker");
    }
}
