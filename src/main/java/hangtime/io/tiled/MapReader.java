package hangtime.io.tiled;

import hangtime.io.tiled.Markers.Marker;
import hangtime.levels.BodySize;
import hangtime.levels.TileLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes sense of a parsed map. Every size is checked against the limits before any data is unpacked. */
final class MapReader {
    /** Who wrote a map. */
    enum Origin {
        FOREIGN,
        /** A release of Hangtime whose studio took the floor for a pit. */
        SAVED_WITHOUT_PIECES,
        SAVED
    }

    /** @param body the one that the map states, or was saved for */
    record Contents(
            Grid grid,
            String renderOrder,
            List<MapLayer> layers,
            Tilesets tilesets,
            Optional<Marker> start,
            Optional<Marker> goal,
            Origin origin,
            Optional<BodySize> body,
            List<Path> files,
            List<MapProblem> warnings) {
        Path file() {
            return files.get(0);
        }
    }

    private record Found(Element element, LayerAttributes inherited) {
        boolean holdsTiles() {
            return element.kind.equals("layer");
        }
    }

    /** An infinite map has no ceiling, so its level gets this many pixels of air above the highest tile. */
    private static final double HEADROOM = 320;

    private MapReader() {}

    static Contents read(Path file) {
        MapFiles files = new MapFiles();
        Element map = files.parse(file, "map");
        requireOrthogonal(map);
        boolean infinite = map.flag("infinite", false);
        Grid declared = declaredGrid(map, infinite);
        List<Found> found = new ArrayList<>();
        collect(map, LayerAttributes.TOP, found);
        Iterator<TileLayer.Packed> packed =
                packedLayers(map, found, declared, infinite).iterator();
        Tilesets tilesets = new Tilesets(map, files, declared);
        ObjectReader objects = new ObjectReader(files, tilesets, declared);
        List<MapLayer> layers = new ArrayList<>();
        for (Found layer : found) {
            layers.add(
                    layer.holdsTiles()
                            ? unpack(packed.next(), tilesets, declared, files)
                            : objects.read(layer.element(), layer.inherited()));
        }

        Markers markers = new Markers(file, layers, files, declared);
        Optional<Marker> start = markers.best(Meaning.START);
        Optional<Marker> goal = markers.best(Meaning.GOAL);
        if (start.isEmpty()) {
            files.warn(map.problem("This map has no start, so the jumper begins at the leftmost place to stand."
                            + " To choose the place, add an object called \"start\".")
                    .withDoubt("The map has no start, so the jumper was put at the leftmost place to stand."));
        }
        Grid grid = infinite ? around(map, declared, layers, Stream.concat(start.stream(), goal.stream())) : declared;
        Origin origin = origin(map);
        return new Contents(
                grid,
                map.text("renderorder"),
                layers.stream().filter(MapReader::hasMoreThanMarkers).toList(),
                tilesets,
                start,
                goal,
                origin,
                body(map).or(() -> Optional.of(BodySize.USUAL).filter(any -> origin != Origin.FOREIGN)),
                files.named(),
                files.warnings());
    }

    private static TileLayer unpack(TileLayer.Packed packed, Tilesets tilesets, Grid grid, MapFiles files) {
        TileLayer layer = new TileLayer(packed, tilesets, grid);
        if (layer.count() > 0 && tilesets.isUnknown(layer.highestTile())) {
            files.warn(packed.layer()
                    .problem("Layer " + Element.quoted(layer.name()) + " uses tile " + layer.highestTile()
                            + ", which no tileset has. It is drawn as a plain block."));
        }
        return layer;
    }

    private static boolean hasMoreThanMarkers(MapLayer layer) {
        return !(layer instanceof ObjectLayer objects)
                || objects.things().stream()
                        .anyMatch(object -> !object.traits().meaning().isMarker() || object.shows());
    }

    private static Origin origin(Element map) {
        if (map.properties().containsKey("savedbyhangtime")) {
            return Origin.SAVED;
        }
        boolean ours = map.all("tileset").stream()
                .anyMatch(tileset -> tileset.text("name").equals("Hangtime"));
        return ours ? Origin.SAVED_WITHOUT_PIECES : Origin.FOREIGN;
    }

    private static Optional<BodySize> body(Element map) {
        Map<String, String> properties = map.properties();
        if (!properties.containsKey("bodywidth") || !properties.containsKey("bodyheight")) {
            return Optional.empty();
        }
        Element stated = new Element("map", map.file, map.line);
        stated.attributes.put("body-width", properties.getOrDefault("bodywidth", ""));
        stated.attributes.put("body-height", properties.getOrDefault("bodyheight", ""));
        BodySize body = new BodySize(stated.number("body-width", 0), stated.number("body-height", 0));
        if (Math.min(body.width(), body.height()) < 0.5 || Math.max(body.width(), body.height()) > 10_000) {
            throw map.error("This map's body-width and body-height must each be from 0.5 to 10,000 px.");
        }
        return Optional.of(body);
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

    private static List<TileLayer.Packed> packedLayers(
            Element map, List<Found> found, Grid declared, boolean infinite) {
        List<TileLayer.Packed> packed = found.stream()
                .filter(Found::holdsTiles)
                .map(layer -> TileLayer.Packed.of(layer.element(), layer.inherited(), declared.extent(), infinite))
                .toList();
        if (packed.stream().mapToLong(TileLayer.Packed::cells).sum() > Limits.CELLS_IN_ALL_LAYERS) {
            throw map.error(Limits.TOO_MANY_IN_ALL);
        }
        return packed;
    }

    /** The layers of tiles and of objects in file order, those inside groups too. */
    private static void collect(Element parent, LayerAttributes outer, List<Found> found) {
        for (Element child : parent.children) {
            if (child.kind.equals("layer") || child.kind.equals("objectgroup")) {
                if (found.stream()
                                .filter(layer -> layer.element().kind.equals(child.kind))
                                .count()
                        == Limits.LAYERS) {
                    throw child.error("This map has more than the limit of 1,000 tile layers or 1,000 object layers.");
                }
                found.add(new Found(child, outer.within(child)));
            } else if (child.kind.equals("group")) {
                collect(child, outer.within(child), found);
            }
        }
    }

    private static Extent covered(MapLayer layer, Grid declared) {
        if (layer instanceof TileLayer tiles) {
            return declared.covered(tiles);
        }
        return ((ObjectLayer) layer)
                .things().stream()
                        .filter(object -> layer.meaning().use().of(object.traits()) != LayerUse.SCENERY)
                        .map(object -> declared.around(object.outline().bounds()))
                        .reduce(Extent.EMPTY, Extent::with);
    }

    /** The part of an infinite map that has anything in it, with room for the jumper. */
    private static Grid around(Element map, Grid declared, List<MapLayer> layers, Stream<Marker> markers) {
        Extent used = Stream.concat(
                        layers.stream().map(layer -> covered(layer, declared)),
                        markers.map(marker -> declared.footOf(marker.box())))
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
