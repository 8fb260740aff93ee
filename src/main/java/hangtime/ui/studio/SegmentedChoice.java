package hangtime.ui.studio;

import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row of joined buttons, of which one is always down. */
final class SegmentedChoice<T> extends SegmentedButton {
    /** One of the buttons. */
    record Option<T>(T value, String name, Feather icon) {}

    SegmentedChoice(List<Option<T>> options, ObservableValue<T> chosen, Consumer<T> choose, Lifetime lifetime) {
        getStyleClass().add("switch");
        setMinWidth(USE_PREF_SIZE);
        setFocusTraversable(false);
        setToggleGroup(null);
        for (Option<T> option : options) {
            ToggleButton button = Widgets.toggle(option.name());
            button.setGraphic(new FontIcon(option.icon()));
            button.setOnAction(event -> {
                choose.accept(option.value());
                button.setSelected(option.value().equals(chosen.getValue()));
            });
            lifetime.watch(chosen, now -> button.setSelected(option.value().equals(now)));
            getButtons().add(button);
        }
    }
}
