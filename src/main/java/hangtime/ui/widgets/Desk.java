package hangtime.ui.widgets;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.SaveState;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/**
 * What every screen works with.
 *
 * @param browser opens a web address
 */
public record Desk(
        Course course,
        Notebook notebook,
        ObservableValue<Look> look,
        ObservableValue<SaveState> saveState,
        FramePulse pulse,
        Navigator navigator,
        Consumer<String> browser) {

    /** Moves the window to another place. */
    public interface Navigator {
        /** Opens a lesson at a heading's anchor or a block's id, or at its top if that is empty. */
        void openLesson(Course.Listing lesson, String anchor);
    }
}
