package hangtime.ui.shell;

import static java.util.Objects.requireNonNull;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.io.Failures;
import hangtime.io.Threads;
import hangtime.journal.Bookmark;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.store.Notebooks;
import hangtime.store.OpeningCache;
import hangtime.store.Store;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.ui.lesson.LessonPage;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Styles;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the window, reading the course and the saved work meanwhile. */
public final class Launcher {
    /** How often a course's files are looked at. A save shows after two looks. */
    private static final long LOOK_MILLIS = 300;

    /** A course that is ready to show, with its saved work on the way. */
    private static final class Loaded {
        final Course course;
        final Store store;
        final Optional<Course.Listing> named;
        final Opening opening;
        private @Nullable CompletableFuture<Notebook> notebook;

        Loaded(Request request, Store store) {
            this.store = store;
            course = Course.read(request.files()).requireLessons();
            named = Optional.ofNullable(request.lesson())
                    .map(id -> Names.find("lesson", id, course.listings(), Course.Listing::id));
            opening = OpeningCache.glance(request.dataFolder().path(), course.id())
                    .or(() -> OpeningCache.read(store, course.id()).join())
                    .orElseGet(() -> notebook().join().opening());
            Lesson first = course.lesson(Shell.firstLesson(course, named, opening));
            double place = named.isPresent()
                    ? 0
                    : opening.bookmark()
                            .filter(mark -> mark.lesson().equals(first.id()))
                            .map(Bookmark::offset)
                            .orElse(0.0);
            if (LessonPage.showsWork(first, place) && !request.present() && !opening.severalProfiles()) {
                // The first frame will need it, so SQLite starts now, beside JavaFX.
                var unused = notebook();
            }
        }

        synchronized CompletableFuture<Notebook> notebook() {
            if (notebook == null) {
                notebook = Notebooks.open(store, course.id(), Clock.systemUTC());
            }
            return notebook;
        }
    }

    private Launcher() {}

    /** Returns when the window has closed. */
    public static void open(Request request) {
        try (Store store =
                new Store(request.dataFolder().path(), request.dataFolder().expected(), Clock.systemUTC())) {
            // Logging out, or Ctrl+C in a terminal, ends the program without closing its window.
            Runtime.getRuntime().addShutdownHook(new Thread(store::close));
            CompletableFuture<Loaded> loading = CompletableFuture.supplyAsync(() -> new Loaded(request, store));
            CompletableFuture<Void> closed = new CompletableFuture<>();
            startJavaFx(loading);
            Styles.loadFonts();
            // The window and its styles need no course, so they are made while it is still being read.
            CompletableFuture<Stage> window = CompletableFuture.supplyAsync(Windows::create, Platform::runLater);
            Stage stage = window.join();
            Loaded loaded = loading.join();
            Platform.runLater(() -> {
                try {
                    show(stage, loaded, request, closed);
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
            closed.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof BadInputException badInput ? badInput : failure;
        }
    }

    private static void startJavaFx(CompletableFuture<Loaded> loading) {
        try {
            Hangtime.startJavaFx();
        } catch (CompletionException noWindow) {
            // A mistake in the command matters more than the lack of a display.
            loading.join();
            throw new BadInputException(
                    "No window can be opened: " + Failures.describe(requireNonNull(noWindow.getCause()))
                            + " Hangtime needs a desktop and, on Linux, GTK 3 (the libgtk-3-0 package).");
        }
    }

    private static void show(Stage stage, Loaded loaded, Request request, CompletableFuture<Void> closed) {
        Workspace workspace = new Workspace(
                loaded.course,
                loaded.store,
                loaded.opening,
                loaded::notebook,
                FramePulse.ofScreen(),
                Hangtime::browse,
                request.dataFolder(),
                CompletableFuture.delayedExecutor(LOOK_MILLIS, TimeUnit.MILLISECONDS, Threads.named("course-watch")));
        Thread.setDefaultUncaughtExceptionHandler(
                new App(stage, workspace, loaded.named, request.present()).faultGuard());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
        Platform.setImplicitExit(false);
        stage.show();
    }
}
