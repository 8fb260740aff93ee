package hangtime.ui.authoring;

import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One message at the foot of the window, which stays until it is dismissed or replaced. */
public final class NewsBar extends HBox {
    private final Label message = Widgets.filling(Widgets.label(""));

    public NewsBar() {
        getStyleClass().addAll("news-bar", "line");
        getChildren().addAll(message, Widgets.unsqueezed(Widgets.iconButton("Dismiss", Feather.X, this::clear)));
        clear();
    }

    public void say(String news) {
        show(news, Feather.INFO, false);
    }

    public void complain(String problem) {
        show(problem, Feather.ALERT_TRIANGLE, true);
    }

    public void clear() {
        Styles.show(this, false);
    }

    private void show(String text, Feather icon, boolean bad) {
        message.setText(text);
        message.setGraphic(new FontIcon(icon));
        Styles.mark(this, "bad", bad);
        Styles.show(this, true);
    }
}
