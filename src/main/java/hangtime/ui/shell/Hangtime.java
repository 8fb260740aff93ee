package hangtime.ui.shell;

import hangtime.draw.Theme;
import hangtime.ui.widgets.Styles;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** The JavaFX application. On Linux its full name is the windows' class, which {@code hangtime.desktop} must match. */
public final class Hangtime extends Application {
    private static final CompletableFuture<Hangtime> STARTED = new CompletableFuture<>();

    /** Returns once JavaFX is running, or throws a {@code CompletionException} that says why it cannot. */
    static void startJavaFx() {
        // Without a graphics card, stretching a cached picture of a card's background is slower than drawing it.
        System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
        // JavaFX warns that it is not on the module path, which a single jar cannot be and which does no harm.
        Logger log = Logger.getLogger("javafx");
        log.setLevel(Level.SEVERE);
        Thread launching = new Thread(() -> launch(Hangtime.class), "launch");
        launching.setUncaughtExceptionHandler((thread, failure) -> STARTED.completeExceptionally(failure));
        launching.start();
        STARTED.join();
        log.setLevel(null);
    }

    static void browse(String address) {
        STARTED.join().getHostServices().showDocument(address);
    }

    @Override
    public void start(Stage unused) {
        STARTED.complete(this);
        Styles.themeControls(Theme.LIGHT);
    }
}
