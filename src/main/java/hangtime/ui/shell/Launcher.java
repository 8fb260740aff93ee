package hangtime.ui.shell;

import static java.util.stream.Collectors.joining;

import hangtime.course.Course;
import hangtime.course.files.Problem;
import hangtime.engine.BadInputException;
import hangtime.engine.Failures;
import hangtime.engine.Names;
import hangtime.journal.Notebook;
import hangtime.journal.Store;
import hangtime.ui.widgets.FramePulse;
import hangtime.ui.widgets.Styles;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX and opens the window, reading the course and the saved work meanwhile. */
public final class Launcher {
    /** Held, because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private record Loaded(Course course, Optional<Course.Listing> named, Notebook notebook) {}

    private Launcher() {}

    /** Returns when the window has closed. */
    public static void open(Request request) {
        try (Store store = new Store(request.dataFolder())) {
            // Logging out, or Ctrl+C in a terminal, ends the program without closing its window.
            Runtime.getRuntime().addShutdownHook(new Thread(store::close));
            CompletableFuture<Loaded> loading = CompletableFuture.supplyAsync(() -> load(request, store));
            CompletableFuture<Void> closed = new CompletableFuture<>();
            startJavaFx(loading);
            Styles.loadFonts();
            Loaded loaded = loading.join();
            Platform.runLater(() -> {
                try {
                    show(loaded, store, closed);
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
            closed.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof BadInputException badInput ? badInput : failure;
        }
    }

    private static Loaded load(Request request, Store store) {
        Course course = Course.read(request.files());
        if (course.listings().isEmpty()) {
            throw new BadInputException(
                    course.problems().stream().map(Problem::toString).collect(joining("\n")));
        }
        Optional<Course.Listing> named = Optional.ofNullable(request.lesson())
                .map(id -> Names.find("lesson", id, course.listings(), Course.Listing::id));
        Notebook notebook = Notebook.open(store, course.id(), Clock.systemUTC()).join();
        course.lesson(named.or(() -> notebook.bookmark().flatMap(mark -> course.find(mark.lesson())))
                .orElse(course.listings().get(0)));
        return new Loaded(course, named, notebook);
    }

    private static void startJavaFx(CompletableFuture<Loaded> loading) {
        // JavaFX warns that it is not on the module path, which a single jar cannot be and which does no harm.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError noWindow) {
            // A mistake in the command matters more than the lack of a display.
            loading.join();
            throw new BadInputException("No window can be opened: " + Failures.describe(noWindow)
                    + " Hangtime needs a desktop and, on Linux, GTK 3 (the libgtk-3-0 package).");
        } finally {
            JAVAFX_LOG.setLevel(null);
        }
    }

    private static void show(Loaded loaded, Store store, CompletableFuture<Void> closed) {
        Stage stage = new Stage();
        Workspace workspace =
                new Workspace(loaded.course(), store, loaded.notebook(), FramePulse.ofScreen(), Launcher::browse);
        new Shell(stage, workspace, loaded.named());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> Platform.runLater(() -> closed.complete(null)));
        Platform.setImplicitExit(false);
        stage.show();
    }

    /** JavaFX lends its way of opening a browser only to an {@code Application}. */
    private static void browse(String address) {
        new Application() {
            @Override
            public void start(Stage unused) {}
        }.getHostServices().showDocument(address);
    }
}
