package hangtime.ui.lesson;

import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The coloured box that says how an answer went. */
final class Feedback extends VBox {
    private final Prose prose;

    Feedback(Prose prose) {
        this.prose = prose;
        getStyleClass().add("feedback");
        clear();
    }

    void clear() {
        getChildren().clear();
        Styles.show(this, false);
    }

    void show(boolean good, String heading, List<String> paragraphs) {
        getChildren().setAll(Widgets.label(heading, good ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE, "verdict"));
        paragraphs.forEach(paragraph -> getChildren().add(prose.markdown(paragraph)));
        Styles.mark(this, "good", good);
        Styles.show(this, true);
    }
}
