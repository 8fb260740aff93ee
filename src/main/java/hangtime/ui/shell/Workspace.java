package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.Store;
import hangtime.ui.widgets.FramePulse;
import java.util.function.Consumer;

/**
 * What a window is opened on.
 *
 * @param browser opens a web address
 */
public record Workspace(Course course, Store store, Notebook notebook, FramePulse pulse, Consumer<String> browser) {}
