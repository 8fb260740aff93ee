package hangtime.io.tiled;

import hangtime.io.tiled.Markers.Marker;
import hangtime.levels.BodySize;
import hangtime.levels.TileLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Makes sense of a parsed map. Every size is checked against the limits before any data is unpacked. */
final class MapReader {
    record Contents(
            Grid grid,
            String renderOrder,
            List<TileLayer> layers,
            Tilesets tilesets,
            Optional<Marker> start,
            Optional<Marker> goal,
            List<Path> files,
            List<MapProblem> warnings) {}

    /** An infinite map has no ceiling, so its level gets this many pixels of air above the highest tile. */
    private static final double HEADROOM = 320;

    private MapReader() {}

    static Contents read(Path file) {
        MapFiles files = new MapFiles();
        Element map = files.parse(file, "map");
        requireOrthogonal(map);
        boolean infinite = map.flag("infinite", false);
        Grid declared = declaredGrid(map, infinite);
        List<TileLayer.Packed> packed = packedLayers(map, declared, infinite);
        List<TileLayer> layers = packed.stream().map(TileLayer::new).toList();

        Tilesets tilesets = new Tilesets(map, files, declared);
        for (int i = 0; i < layers.size(); i++) {
            TileLayer layer = layers.get(i);
            if (layer.tiles() > 0 && tilesets.isUnknown(layer.highestTile())) {
                Element element = packed.get(i).layer();
                files.warn(element.problem("Layer " + Element.quoted(layer.name()) + " uses tile " + layer.highestTile()
                        + ", which no tileset has. It is drawn as a plain block."));
            }
        }

        Markers markers = new Markers(files, tilesets, declared);
        visit(
                map,
                "objectgroup",
                LayerAttributes.TOP,
                (group, inherited) -> group.all("object").forEach(object -> markers.consider(object, inherited)));
        Optional<Marker> start = markers.start(infinite);
        Optional<Marker> goal = markers.goal(infinite);
        if (start.isEmpty()) {
            files.warn(map.problem("This map has no start, so the jumper begins at the leftmost place to stand."
                    + " To choose the place, add an object called \"start\"."));
        }
        Grid grid = infinite ? around(map, declared, layers, Stream.concat(start.stream(), goal.stream())) : declared;
        return new Contents(
                grid, map.text("renderorder"), layers, tilesets, start, goal, files.named(), files.warnings());
    }

    private static void requireOrthogonal(Element map) {
        String orientation = map.text("orientation");
        if (!orientation.isEmpty() && !orientation.equals("orthogonal")) {
            boolean known =
                    List.of("isometric", "staggered", "hexagonal", "oblique").contains(orientation);
            throw map.error(
                    (known ? "This map is " + orientation : "This map's orientation is " + Element.quoted(orientation))
                            + ". Only orthogonal maps, with upright rows and columns, can be played.");
        }
    }

    private static Grid declaredGrid(Element map, boolean infinite) {
        Extent extent = infinite
                ? Extent.EMPTY
                : new Extent(0, 0, map.whole("width", 1, Integer.MAX_VALUE), map.whole("height", 1, Integer.MAX_VALUE));
        if (extent.cells() > TileLevel.MOST_CELLS) {
            throw map.error(Limits.tooManyCells(extent));
        }
        return new Grid(
                extent, map.whole("tilewidth", 1, Limits.TILE_SIZE), map.whole("tileheight", 1, Limits.TILE_SIZE));
    }

    private static List<TileLayer.Packed> packedLayers(Element map, Grid declared, boolean infinite) {
        List<TileLayer.Packed> packed = new ArrayList<>();
        visit(map, "layer", LayerAttributes.TOP, (layer, inherited) -> {
            if (packed.size() == Limits.LAYERS) {
                throw layer.error("This map has more than the limit of 1,000 tile layers.");
            }
            packed.add(TileLayer.Packed.of(layer, inherited, declared.extent(), infinite));
        });
        if (packed.stream().mapToLong(TileLayer.Packed::cells).sum() > Limits.CELLS_IN_ALL_LAYERS) {
            throw map.error(Limits.TOO_MANY_IN_ALL);
        }
        return packed;
    }

    /** Hands over each layer of one kind in file order, going into groups. */
    private static void visit(
            Element parent, String kind, LayerAttributes outer, BiConsumer<Element, LayerAttributes> visitor) {
        for (Element child : parent.children) {
            if (child.kind.equals(kind)) {
                visitor.accept(child, outer.within(child));
            } else if (child.kind.equals("group")) {
                visit(child, kind, outer.within(child), visitor);
            }
        }
    }

    /** The part of an infinite map that has anything in it, with room for the jumper. */
    private static Grid around(Element map, Grid declared, List<TileLayer> layers, Stream<Marker> markers) {
        Extent used = Stream.concat(layers.stream().map(declared::covered), markers.map(Marker::cell))
                .reduce(Extent.EMPTY, Extent::with);
        if (used.cells() > TileLevel.MOST_CELLS) {
            throw map.error(Limits.tooManyCells(used));
        }
        int columns = Math.max(used.columns(), (int) Math.ceil(BodySize.USUAL.width() / declared.tileWidth()) + 1);
        int above = (int) Math.ceil(HEADROOM / declared.tileHeight());
        Extent roomy = new Extent(used.left(), used.top() - above, columns, used.rows() + above);
        return new Grid(
                roomy.cells() > TileLevel.MOST_CELLS ? used : roomy, declared.tileWidth(), declared.tileHeight());
    }
}
