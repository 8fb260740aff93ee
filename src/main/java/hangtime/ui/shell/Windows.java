package hangtime.ui.shell;

import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.Styles;
import java.util.Map;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Makes the empty window, sized for the screen that it opens on. */
public final class Windows {
    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 560;

    private Windows() {}

    public static Stage create() {
        Stage stage = new Stage();
        BorderPane root = Styles.classed(new BorderPane(), "shell");
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root, Math.min(screen.getWidth(), 1440), Math.min(screen.getHeight(), 900));
        // Some window managers open a stage at 200 × 200 unless its least size is set first.
        stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
        stage.setMaximized(screen.getHeight() < 940);
        stage.setScene(scene);
        Styles.apply(scene, Look.of(Map.of()));
        root.applyCss();
        return stage;
    }

    static void afterFirstFrame(Scene scene, Runnable action) {
        scene.addPostLayoutPulseListener(new Runnable() {
            private int pulses;

            /** The second pulse begins once the first frame has been painted. */
            @Override
            public void run() {
                if (++pulses == 1) {
                    Platform.requestNextPulse();
                } else {
                    scene.removePostLayoutPulseListener(this);
                    Platform.runLater(action);
                }
            }
        });
    }
}
