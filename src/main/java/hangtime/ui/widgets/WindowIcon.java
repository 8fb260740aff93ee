package hangtime.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** Hangtime's icon, for the title bar and the task bar. Dialogs take it from their owner. */
public final class WindowIcon {
    private WindowIcon() {}

    public static void putOn(Stage stage) {
        stage.getIcons()
                .setAll(IntStream.of(16, 32, 48, 128)
                        .mapToObj(WindowIcon::ofSize)
                        .toList());
    }

    private static Image ofSize(int pixels) {
        return new Image(requireNonNull(WindowIcon.class.getResource("icon-" + pixels + ".png"))
                .toExternalForm());
    }
}
