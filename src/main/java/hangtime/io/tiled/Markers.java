package hangtime.io.tiled;

import hangtime.physics.Box;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the start and the goal among a map's objects and tiles. */
final class Markers {
    /**
     * @param box where it is, in the map's pixels
     * @param sprite whether it is a tile object, whose size is then likely to be the player's
     * @param pictured whether the map draws it
     */
    record Marker(int line, Box box, boolean sprite, boolean pictured, int rank) {}

    /** How far into the ground, in cells, an object may be dropped and still stand on it. */
    static final double SLACK = 0.25;
    /** Added to the rank of a marker that only its layer's name vouches for. */
    private static final int BY_LAYER = 100;

    private final Path file;
    private final List<MapLayer> layers;
    private final MapFiles files;
    private final Grid grid;

    /** @param grid the map's own, which has no cells if the map is infinite */
    Markers(Path file, List<MapLayer> layers, MapFiles files, Grid grid) {
        this.file = file;
        this.layers = layers;
        this.files = files;
        this.grid = grid;
    }

    Optional<Marker> best(Meaning kind) {
        List<Marker> inside = new ArrayList<>();
        for (MapLayer layer : layers) {
            for (MapLayer.Thing thing : layer.things()) {
                boolean byLayer = thing.traits().meaning() == Meaning.NONE && layer.meaning() == kind;
                if (thing.traits().meaning() != kind && !byLayer) {
                    continue;
                }
                Marker marker =
                        marker(layer, thing, byLayer ? BY_LAYER : thing.traits().rank());
                Extent foot = grid.footOf(marker.box());
                if (grid.extent().cells() == 0 || grid.extent().contains(foot.left(), foot.top())) {
                    // Tiles that lie apart are at least two markers.
                    inside.addAll(Collections.nCopies(
                            thing instanceof TileLayer.Alike tiles && tiles.scattered() ? 2 : 1, marker));
                } else {
                    warn(
                            marker,
                            kind == Meaning.START
                                    ? "A start is outside the map, and is left out."
                                    : "A goal is outside the map, and is left out.");
                }
            }
        }
        inside.sort(Comparator.comparingInt(Marker::rank));
        if (inside.size() > 1 && inside.get(0).rank() == inside.get(1).rank()) {
            warn(
                    inside.get(1),
                    kind == Meaning.START
                            ? "This map has a second start. The first is used."
                            : "This map has a second goal. The first is used.");
        }
        return inside.stream().findFirst();
    }

    private static Marker marker(MapLayer layer, MapLayer.Thing thing, int rank) {
        if (thing instanceof MapObject object) {
            return new Marker(
                    thing.line(),
                    object.outline().bounds(),
                    object.tile().isPresent(),
                    layer.shows() && object.shows(),
                    rank);
        }
        TileLayer.Alike tiles = (TileLayer.Alike) thing;
        return new Marker(thing.line(), tiles.place(), false, layer.shows() && tiles.pictured(), rank);
    }

    private void warn(Marker marker, String message) {
        files.warn(new MapProblem(file, marker.line(), message).asDoubt());
    }
}
