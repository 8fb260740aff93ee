package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.store.DataFolder;
import hangtime.store.Store;
import hangtime.ui.widgets.FramePulse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a window is opened on.
 *
 * @param notebook opens the student's work the first time that it is asked for
 * @param browser opens a web address
 * @param timer runs a task a moment later and off the JavaFX thread, which paces the looks at a course's files
 */
public record Workspace(
        Course course,
        Store store,
        Opening opening,
        Supplier<CompletableFuture<Notebook>> notebook,
        FramePulse pulse,
        Consumer<String> browser,
        DataFolder dataFolder,
        Executor timer) {}
