package hangtime.benchmark;

import atlantafx.base.theme.PrimerLight;
import hangtime.Main;
import hangtime.ui.widgets.LayeredCanvas;
import java.util.concurrent.CountDownLatch;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Opens Hangtime or a bare window, and prints a line at its first frame. Once it has gone quiet, it prints its resident
 * memory and then the processor time that it uses.
 */
public final class StartProbe {
    private static boolean watching;

    private StartProbe() {}

    public static void main(String[] args) throws InterruptedException {
        boolean bare = args[0].equals("bare");
        Window.getWindows().addListener((InvalidationListener) windows -> watch(bare));
        if (bare) {
            Platform.startup(StartProbe::showBareWindow);
            new CountDownLatch(1).await();
        } else {
            Main.main(new String[0]);
        }
    }

    /** One themed button, in a window of the size that Hangtime's has. */
    private static void showBareWindow() {
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        show(new Scene(new StackPane(new Button("Launch"))));
    }

    static void show(Scene scene) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.setWidth(Math.min(screen.getWidth(), 1440));
        stage.setHeight(Math.min(screen.getHeight(), 920));
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        stage.show();
    }

    private static void watch(boolean bare) {
        if (watching || Window.getWindows().isEmpty()) {
            return;
        }
        watching = true;
        Scene scene = Window.getWindows().get(0).getScene();
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                boolean complete = bare || showsLesson(scene);
                Stopwatch.afterPainting(() -> {
                    System.out.println(complete);
                    Stopwatch stopwatch = new Stopwatch(scene);
                    Probe.drive(() -> {
                        stopwatch.awaitQuiet();
                        Usage.awaitRest();
                        System.out.println(Usage.residentMegabytes());
                        System.out.println(Usage.percentOfACore());
                    });
                });
            }
        });
    }

    /** A blank frame, or one without the lesson's text and its scene, would not count. */
    private static boolean showsLesson(Scene scene) {
        return scene.lookup(".prose") != null
                && scene.lookup(".scene") instanceof LayeredCanvas layers
                && Stopwatch.isDrawn(layers);
    }
}
