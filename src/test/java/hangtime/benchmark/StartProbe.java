package hangtime.benchmark;

import atlantafx.base.theme.PrimerLight;
import hangtime.Main;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Opens Hangtime or a bare window, and prints a line at its first frame and another when it has gone quiet. */
public final class StartProbe {
    private static final long QUIET_MILLIS = 2000;

    private static volatile long lastPulse;

    private StartProbe() {}

    public static void main(String[] args) throws InterruptedException {
        Window.getWindows().addListener((InvalidationListener) windows -> watch());
        if (args[0].equals("hangtime")) {
            Main.main(new String[0]);
        } else {
            Platform.startup(StartProbe::showBareWindow);
            new CountDownLatch(1).await();
        }
    }

    /** One themed button, in a window of the size that Hangtime's has. */
    private static void showBareWindow() {
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Stage stage = new Stage();
        stage.setScene(new Scene(new StackPane(new Button("Launch"))));
        stage.setWidth(Math.min(screen.getWidth(), 1440));
        stage.setHeight(Math.min(screen.getHeight(), 920));
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        stage.show();
    }

    private static void watch() {
        if (lastPulse != 0 || Window.getWindows().isEmpty()) {
            return;
        }
        lastPulse = System.nanoTime();
        Scene scene = Window.getWindows().get(0).getScene();
        scene.addPostLayoutPulseListener(new Runnable() {
            private int pulses;

            @Override
            public void run() {
                lastPulse = System.nanoTime();
                if (++pulses == 1) {
                    Platform.runLater(() -> {
                        // A snapshot waits its turn on the render thread, so it returns once the frame is painted.
                        new Rectangle(1, 1).snapshot(null, null);
                        System.out.println("frame");
                        reportWhenQuiet();
                    });
                }
            }
        });
    }

    private static void reportWhenQuiet() {
        CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS).execute(() -> {
            if (System.nanoTime() - lastPulse > TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS)) {
                System.out.println("quiet");
            } else {
                reportWhenQuiet();
            }
        });
    }
}
