package hangtime.io.tiled;

import hangtime.io.tiled.Markers.Marker;
import hangtime.levels.TileArt;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An orthogonal map from the Tiled editor. It never changes once read, and may be used from any thread. */
public final class TiledMap {
    /** A tile layer. */
    public interface Layer {
        String name();

        /** How many of its cells are not empty. */
        int tiles();
    }

    /** The walls round a level are this far from its corner. */
    private static final double LONGEST_SIDE = 1e9;

    private static final String BODY = "The jumper is 32 px wide and 48 px high";

    private final MapReader.Contents map;

    private TiledMap(MapReader.Contents map) {
        this.map = map;
    }

    /** Reads a map in XML or JSON, with its tilesets and their images, or throws a {@link BadMapException}. */
    public static TiledMap read(Path file) {
        return new TiledMap(MapReader.read(file));
    }

    /** The width in cells. An infinite map has the size of its level. */
    public int columns() {
        return map.grid().extent().columns();
    }

    public int rows() {
        return map.grid().extent().rows();
    }

    public int tileWidth() {
        return map.grid().tileWidth();
    }

    public int tileHeight() {
        return map.grid().tileHeight();
    }

    /** Whether an object marks the start. */
    public boolean hasStart() {
        return map.start().isPresent();
    }

    /** Each warning as {@code file:line: message}. */
    public List<String> warnings() {
        return problems().stream().map(MapProblem::toString).toList();
    }

    /** The same warnings, in their parts. */
    public List<MapProblem> problems() {
        return map.warnings();
    }

    /** What was approximated or ignored that bears on play, when the layers have these uses. */
    public List<MapProblem> notes(List<LayerUse> uses) {
        return List.of();
    }

    /** Every tile layer in file order, those inside groups too. */
    public List<Layer> layers() {
        return List.copyOf(map.layers());
    }

    /** A use for each of {@link #layers}. */
    public List<LayerUse> guess() {
        return LayerGuess.of(map.layers(), map.grid().extent().cells());
    }

    /** The map, then each tileset, template and image that it names. A missing one is listed too: it may yet appear. */
    public List<Path> files() {
        return map.files();
    }

    /**
     * The level to play, or a {@link BadInputException} if the jumper has no room to start.
     *
     * @param uses one for each of {@link #layers}
     * @param scale multiplies the tile size; 1 keeps the map's pixels
     */
    public TileLevel toLevel(List<LayerUse> uses, int scale) {
        if (uses.size() != map.layers().size() || scale < 1) {
            throw new IllegalArgumentException("A level needs a use for each layer, and a scale of 1 or more.");
        }
        double width = (double) tileWidth() * scale;
        double height = (double) tileHeight() * scale;
        if (Math.max(columns() * width, rows() * height) >= LONGEST_SIDE) {
            throw error("This level would be longer than the limit of 1,000 million px.");
        }
        TileGrid solids = new TileGrid(columns(), rows(), width, height, height, filled(uses, LayerUse.SOLID));
        double plank = Math.min(height, TileLevel.PLATFORM_THICKNESS);
        TileGrid platforms = new TileGrid(columns(), rows(), width, height, plank, filled(uses, LayerUse.PLATFORM));
        Optional<TileArt> art = map.tilesets().hasPictures()
                ? Optional.of(new MapArt(
                        map.layers(), List.copyOf(uses), map.tilesets(), map.grid(), map.renderOrder(), scale))
                : Optional.empty();
        return new TileLevel(
                solids,
                platforms,
                start(new StartFinder(solids, platforms), uses),
                map.goal().map(goal -> goal(goal, solids)),
                Map.of(),
                art);
    }

    private BitSet filled(List<LayerUse> uses, LayerUse use) {
        BitSet filled = new BitSet();
        Extent level = map.grid().extent();
        for (int i = 0; i < uses.size(); i++) {
            if (uses.get(i) != use) {
                continue;
            }
            TileLayer layer = map.layers().get(i);
            Extent covered = map.grid().covered(layer);
            int shiftX = map.grid().shiftX(layer);
            int shiftY = map.grid().shiftY(layer);
            for (int row = covered.top(); row < covered.bottom(); row++) {
                for (int column = covered.left(); column < covered.right(); column++) {
                    if (level.contains(column, row) && layer.gidAt(column - shiftX, row - shiftY) != 0) {
                        filled.set((row - level.top()) * level.columns() + column - level.left());
                    }
                }
            }
        }
        return filled;
    }

    private TileGrid.Cell start(StartFinder finder, List<LayerUse> uses) {
        if (map.start().isEmpty()) {
            return finder.anywhere()
                    .orElseThrow(() -> error("There is no room to stand in this map. " + BODY
                            + ": make fewer layers solid, or the tiles larger."));
        }
        Marker marker = map.start().get();
        TileGrid.Cell cell = cellOf(marker);
        for (int i = 0; i < uses.size(); i++) {
            TileLayer layer = map.layers().get(i);
            if (uses.get(i) == LayerUse.SOLID && map.grid().gidAt(layer, cell.column(), cell.row()) != 0) {
                throw new BadMapException(marker.problem("The start is inside a wall, at column " + marker.column()
                        + " and row " + marker.row() + " of layer " + Element.quoted(layer.name())
                        + ". Move the start, or make that layer scenery."));
            }
        }
        return finder.near(cell)
                .orElseThrow(() -> new BadMapException(marker.problem("The start puts the jumper inside a wall. " + BODY
                        + ": give it more room, or make the tiles larger.")));
    }

    /** A goal whose foot is sunk in the ground is reached at its lowest cell in the open. */
    private TileGrid.Cell goal(Marker marker, TileGrid solids) {
        TileGrid.Cell foot = cellOf(marker);
        int highest = Math.max(0, marker.topRow() - map.grid().extent().top());
        int row = foot.row();
        while (row > highest && solids.isFilled(foot.column(), row)) {
            row--;
        }
        return new TileGrid.Cell(foot.column(), row);
    }

    private TileGrid.Cell cellOf(Marker marker) {
        Extent level = map.grid().extent();
        return new TileGrid.Cell(marker.column() - level.left(), marker.row() - level.top());
    }

    private BadMapException error(String cause) {
        return new BadMapException(map.files().get(0), 1, cause);
    }
}
