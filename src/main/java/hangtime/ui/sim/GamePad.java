package hangtime.ui.sim;

import hangtime.engine.Control;
import hangtime.study.SimCardPresenter;
import hangtime.text.Names;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** On-screen buttons that are held down like the keys that they stand for. */
final class GamePad extends HBox {
    GamePad(SimCardPresenter<?> presenter) {
        getStyleClass().add("pad");
        setMinWidth(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        for (Control control : presenter.card().pad()) {
            Button button = switch (control) {
                case LEFT -> Widgets.named(new Button("", new FontIcon(Feather.ARROW_LEFT)), "Walk left");
                case RIGHT -> Widgets.named(new Button("", new FontIcon(Feather.ARROW_RIGHT)), "Walk right");
                case FLIP -> new Button("Flip", new FontIcon(Feather.REPEAT));
                case JUMP -> Styles.classed(new Button("Jump", new FontIcon(Feather.ARROW_UP)), "main");
            };
            button.getStyleClass().add("pad-" + Names.of(control));
            button.armedProperty()
                    .subscribe((before, armed) -> presenter.act(experiment -> experiment.press(control, armed)));

            getChildren().add(button);
        }
    }
}
