package hangtime.ui.studio;

import hangtime.ui.widgets.Styles;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The studio's line for what has just happened, which looks different when that is a problem. */
final class Notice extends Label {
    Notice() {
        getStyleClass().add("notice");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        setMaxWidth(Double.MAX_VALUE);
        say("");
    }

    void say(String text) {
        show(text, false);
    }

    void complain(String text) {
        show(text, true);
    }

    private void show(String text, boolean problem) {
        setText(text);
        setGraphic(new FontIcon(problem ? Feather.ALERT_TRIANGLE : Feather.INFO));
        Styles.mark(this, "bad", problem);
        Styles.show(this, !text.isEmpty());
    }
}
