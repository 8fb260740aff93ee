package hangtime.io.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a layer has from itself and from the groups round it.
 *
 * @param names its own name and class, then each group's, from the inside out
 */
record LayerAttributes(
        boolean visible,
        double opacity,
        double offsetX,
        double offsetY,
        List<String> names,
        Map<String, String> properties) {

    static final LayerAttributes TOP = new LayerAttributes(true, 1, 0, 0, List.of(), Map.of());

    private static final double FARTHEST = 1e7;

    LayerAttributes within(Element layer) {
        List<String> allNames = new ArrayList<>(names);
        allNames.add(0, layer.text("name") + " " + layer.text("class"));
        Map<String, String> allProperties = new HashMap<>(properties);
        allProperties.putAll(layer.properties());
        allProperties.keySet().removeIf(name -> !LayerGuess.reads(name));
        double x = offsetX + layer.number("offsetx", 0);
        double y = offsetY + layer.number("offsety", 0);
        if (Math.abs(x) > FARTHEST || Math.abs(y) > FARTHEST) {
            throw layer.error("This layer's offset is more than the limit of 10 million px.");
        }
        return new LayerAttributes(
                visible && layer.flag("visible", true),
                opacity * Math.max(0, Math.min(1, layer.number("opacity", 1))),
                x,
                y,
                allNames,
                allProperties);
    }
}
