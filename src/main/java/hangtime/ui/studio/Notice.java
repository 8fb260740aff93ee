package hangtime.ui.studio;

import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The studio's line for what has just happened, which looks different when that is a problem. */
final class Notice extends HBox {
    private final Label words = Widgets.filling(Widgets.label(""));
    private final Button offer = Widgets.unsqueezed(Widgets.button("", () -> {}, "small"));

    private boolean lasting;

    Notice() {
        getStyleClass().addAll("line", "notice");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        getChildren().addAll(words, offer, Widgets.unsqueezed(Widgets.iconButton("Close", Feather.X, () -> say(""))));
        say("");
    }

    void say(String text) {
        show(text, false);
    }

    /** Says something, with a button that answers it. */
    void offer(String text, String button, Runnable action) {
        say(text);
        offer.setText(button);
        offer.setOnAction(event -> action.run());
        Styles.show(offer, true);
    }

    /** Says something that has to outlast the rest of a drag. */
    void sayUntilClosed(String text) {
        say(text);
        lasting = true;
    }

    /** News is stale once the game has changed again, and its Undo would undo something else. A problem may not be. */
    void dropNews() {
        if (!lasting) {
            say("");
        }
    }

    /** Takes back something that is no longer true, unless other words have replaced it. */
    void withdraw(String text) {
        if (words.getText().equals(text)) {
            say("");
        }
    }

    void complain(String text) {
        show(text, true);
    }

    private void show(String text, boolean problem) {
        if (text.isEmpty() && !isVisible()) {
            return;
        }
        lasting = problem;
        words.setText(text);
        words.setGraphic(new FontIcon(problem ? Feather.ALERT_TRIANGLE : Feather.INFO));
        Styles.mark(this, "bad", problem);
        Styles.show(offer, false);
        Styles.show(this, !text.isEmpty());
    }
}
