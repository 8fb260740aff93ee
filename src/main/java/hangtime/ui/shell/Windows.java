package hangtime.ui.shell;

import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Sizes the window for the screen that it opens on. */
final class Windows {
    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 560;

    private Windows() {}

    static Scene sceneFor(Stage stage, Parent root) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(root, Math.min(screen.getWidth(), 1440), Math.min(screen.getHeight(), 900));
        // Some window managers open a stage at 200 × 200 unless its least size is set first.
        stage.setMinWidth(Math.min(MIN_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(MIN_HEIGHT, screen.getHeight()));
        stage.setMaximized(screen.getHeight() < 940);
        stage.setScene(scene);
        return scene;
    }
}
