package hangtime.ui.lesson;

import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Hints that are given one at a time, and the button that asks for the next. */
final class Hints {
    private final VBox shown = Styles.classed(new VBox(), "stack", "callout", "tone-hint");
    private final Button button = Widgets.button("", Feather.HELP_CIRCLE, this::next, "quiet");
    private final List<String> hints;
    private final Prose prose;

    Hints(List<String> hints, Prose prose) {
        this.hints = hints;
        this.prose = prose;
        refresh();
    }

    Node box() {
        return shown;
    }

    Button button() {
        return button;
    }

    private void next() {
        int given = shown.getChildren().size();
        if (given < hints.size()) {
            shown.getChildren().add(prose.markdown(hints.get(given)));
        } else {
            shown.getChildren().clear();
        }
        refresh();
    }

    private void refresh() {
        int given = shown.getChildren().size();
        button.setText(
                given == 0
                        ? "Hint"
                        : given < hints.size() ? "Another hint" : given == 1 ? "Hide the hint" : "Hide the hints");
        Styles.show(button, !hints.isEmpty());
        Styles.show(shown, given > 0);
    }
}
