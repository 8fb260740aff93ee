package hangtime.ui.lesson;

import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The coloured box that says how an answer went. */
final class Feedback extends VBox {
    /** A wrong prediction is neutral, as is an answer that is partly right: neither is a failure. */
    enum Tone {
        GOOD,
        BAD,
        NEUTRAL
    }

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

    void show(Tone tone, String heading, List<String> paragraphs) {
        getChildren()
                .setAll(Widgets.label(
                        heading,
                        tone == Tone.GOOD ? Feather.CHECK_CIRCLE : tone == Tone.BAD ? Feather.X_CIRCLE : Feather.INFO,
                        "verdict"));
        paragraphs.forEach(paragraph -> getChildren().add(prose.markdown(paragraph)));
        Styles.mark(this, "good", tone == Tone.GOOD);
        Styles.mark(this, "neutral", tone == Tone.NEUTRAL);
        Styles.show(this, true);
    }
}
