package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.SaveState;
import hangtime.lab.Lab;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Look;
import java.time.Clock;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;

/** A desk that belongs to no student, for showing one part of the window by itself. */
final class Stand {
    private Stand() {}

    static Desk desk(Course course, FramePulse pulse) {
        Notebook scratch = Notebook.scratch(Clock.systemUTC());
        return new Desk(
                course,
                () -> scratch,
                new SimpleObjectProperty<>(Look.of(Map.of())),
                new SimpleObjectProperty<>(SaveState.SAVED),
                pulse,
                new Lab(),
                (lesson, anchor) -> {},
                address -> {},
                false);
    }
}
