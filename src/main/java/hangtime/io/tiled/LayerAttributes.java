package hangtime.io.tiled;

import java.util.List;

/** What a layer has from itself and from the groups round it. */
record LayerAttributes(boolean visible, double opacity, double offsetX, double offsetY, Traits traits) {
    static final LayerAttributes TOP = new LayerAttributes(true, 1, 0, 0, Traits.NONE);

    private static final double FARTHEST = 1e7;

    LayerAttributes within(Element layer) {
        double x = offsetX + layer.number("offsetx", 0);
        double y = offsetY + layer.number("offsety", 0);
        if (Math.abs(x) > FARTHEST || Math.abs(y) > FARTHEST) {
            throw layer.error("This layer's offset is more than the limit of 10 million px.");
        }
        Traits stated = Traits.of(List.of(), layer.properties());
        Traits own = Traits.of(List.of(layer.text("name"), layer.text("class")), layer.properties());
        return new LayerAttributes(
                visible && layer.flag("visible", true),
                opacity * Math.max(0, Math.min(1, layer.number("opacity", 1))),
                x,
                y,
                traits.stated() && !stated.stated() ? traits : own.or(traits));
    }
}
