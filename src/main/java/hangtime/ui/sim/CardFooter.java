package hangtime.ui.sim;

import hangtime.study.CardKeys;
import hangtime.study.SimCardPresenter;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The foot of a card: its keys, and the button that unfolds its instruments. */
final class CardFooter extends HBox {
    CardFooter(SimCardPresenter<?> presenter, CardKeys keys, Node scene, Node tray) {
        Label state = Widgets.plain("", "state");
        FlowPane hints = Widgets.growing(Styles.classed(Widgets.row(state), "key-hints"));
        for (Map.Entry<String, String> hint : keys.hints()) {
            Label label = new Label(hint.getValue(), Widgets.plain(hint.getKey(), "key"));
            hints.getChildren().add(Bound.shown(label, presenter, () -> !presenter.isLocked()));
        }
        ToggleButton instruments =
                Styles.classed(new ToggleButton("Instruments", new FontIcon(Feather.ACTIVITY)), "small", "quiet");
        instruments.setOnAction(event -> {
            presenter.setTrayOpen(instruments.isSelected());
            if (presenter.isTrayOpen()) {
                Scroller.bringIntoView(tray);
            }
        });
        Runnable refresh = () -> {
            state.setText(
                    presenter.isLocked()
                            ? presenter.whyLocked()
                            : scene.isFocused() ? "Keyboard on:" : "Click the scene, then:");
            instruments.setSelected(presenter.isTrayOpen());
            instruments.setDisable(presenter.isLocked());
        };
        scene.focusedProperty().subscribe(refresh);
        presenter.onChange(refresh);
        getStyleClass().add("sim-foot");
        getChildren().addAll(hints, Widgets.unsqueezed(instruments));
    }
}
