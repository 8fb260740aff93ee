package hangtime.ui.studio;

import hangtime.io.tiled.LayerUse;
import hangtime.text.Names;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** A menu for each of an open map's tile layers, to say what it is to the jumper, and one for the map's scale. */
final class LayerChoices extends FlowPane {

    LayerChoices(MapFile map) {
        getStyleClass().addAll("row", "layers");
        setMinWidth(0);
        map.state().subscribe(state -> {
            getChildren().clear();
            state.ifPresent(open -> fill(map, open));
            Styles.show(this, state.isPresent());
        });
    }

    private void fill(MapFile map, MapFile.Open open) {
        getChildren().add(Widgets.label(String.valueOf(open.file().getFileName()), Feather.LAYERS, "aside"));
        for (int layer = 0; layer < open.uses().size(); layer++) {
            int changed = layer;
            String name = open.map().layers().get(layer).name();
            getChildren().add(menu(name, List.of(LayerUse.values()), open.uses().get(layer), Names::of, use -> {
                List<LayerUse> uses = new ArrayList<>(open.uses());
                uses.set(changed, use);
                map.use(uses, open.scale());
            }));
        }
        Consumer<Integer> rescale = scale -> map.use(open.uses(), scale);
        getChildren().add(menu("Scale", MapFile.SCALES, open.scale(), scale -> scale + "×", rescale));
    }

    private static <T> MenuButton menu(
            String name, List<T> options, T chosen, Function<T, String> label, Consumer<T> choose) {
        MenuButton menu = Styles.classed(new MenuButton(name + ": " + label.apply(chosen)), "small");
        menu.setMnemonicParsing(false);
        menu.setAccessibleText(menu.getText());
        options.forEach(option -> menu.getItems().add(Widgets.item(label.apply(option), () -> choose.accept(option))));
        return menu;
    }
}
