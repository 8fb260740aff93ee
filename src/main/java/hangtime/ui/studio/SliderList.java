package hangtime.ui.studio;

import hangtime.engine.Quantity;
import hangtime.study.studio.SliderGroup;
import hangtime.study.studio.SlidersPresenter;
import hangtime.ui.sim.QuantityControl;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A game's sliders under their headings, with one group unfolded at a time. */
final class SliderList extends ScrollPane {
    private final SlidersPresenter sliders;
    private final Runnable toScene;
    private final VBox column = new VBox();
    private final Map<Quantity, Node> controls = new HashMap<>();
    private final ObjectProperty<Optional<SliderGroup.Heading>> unfolded = new SimpleObjectProperty<>(Optional.empty());
    private final Lifetime headings = new Lifetime();

    /** After a value has been typed, {@code toScene} hands the keyboard back so that Space jumps. */
    SliderList(SlidersPresenter sliders, Runnable toScene) {
        this.sliders = sliders;
        this.toScene = toScene;
        getStyleClass().add("slider-list");
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        column.setMinWidth(0);
        sliders.watch(sliders::groups, this::show);
    }

    /** Unfolds the first group, or folds them all. */
    void setUnfolded(boolean first) {
        unfolded.set(first ? Optional.of(sliders.groups().get(0).heading()) : Optional.empty());
    }

    private void show(List<SliderGroup> groups) {
        headings.end();
        column.getChildren().clear();
        for (SliderGroup group : groups) {
            VBox body = Styles.classed(new VBox(), "group");
            Button heading = Widgets.button(
                    group.heading().title(),
                    () -> unfolded.set(body.isVisible() ? Optional.empty() : Optional.of(group.heading())),
                    "quiet",
                    "heading");
            heading.setMaxWidth(Double.MAX_VALUE);
            headings.watch(unfolded, now -> {
                boolean open = now.equals(Optional.of(group.heading()));
                heading.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
                Styles.mark(heading, "open", open);
                Styles.show(body, open);
                if (open && body.getChildren().isEmpty()) {
                    group.sliders().forEach(slider -> body.getChildren().add(controlFor(slider)));
                }
            });
            column.getChildren().addAll(heading, body);
        }
    }

    private Node controlFor(Quantity slider) {
        return controls.computeIfAbsent(slider, any -> new QuantityControl(sliders, slider, toScene));
    }
}
