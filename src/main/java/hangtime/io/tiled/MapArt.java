package hangtime.io.tiled;

import hangtime.levels.Piece;
import hangtime.levels.TileArt;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A map's visible tiles and tile objects, placed in its level. */
final class MapArt implements TileArt {
    private final Map<TileGrid.Cell, List<Sprite>> coinObjects = new HashMap<>();
    /** For each layer, the pictures of its objects that are not coins. */
    private final List<List<Sprite>> objects = new ArrayList<>();

    private final MapReader.Contents map;
    private final Grid grid;
    private final List<LayerUse> uses;
    private final LevelCells cells;
    private final int split;
    private final double scale;

    MapArt(MapReader.Contents map, List<LayerUse> uses, LevelCells cells, int split, double scale) {
        this.map = map;
        this.grid = map.grid();
        this.uses = List.copyOf(uses);
        this.cells = cells;
        this.split = split;
        this.scale = scale;
        for (int i = 0; i < uses.size(); i++) {
            objects.add(
                    map.layers().get(i) instanceof ObjectLayer layer && layer.shows()
                            ? place(layer, uses.get(i))
                            : List.of());
        }
    }

    @Override
    public List<Sprite> spritesIn(Box region) {
        List<Sprite> sprites = new ArrayList<>();
        for (int i = 0; i < uses.size(); i++) {
            if (map.layers().get(i) instanceof TileLayer layer && layer.shows()) {
                collect(layer, uses.get(i), region, sprites);
            }
            objects.get(i).stream()
                    .filter(sprite -> sprite.box().overlaps(region))
                    .forEach(sprites::add);
        }
        return sprites;
    }

    @Override
    public List<Sprite> spritesOfCoin(TileGrid.Cell cell) {
        List<Sprite> sprites = new ArrayList<>(coinObjects.getOrDefault(cell, List.of()));
        for (int i = 0; i < uses.size(); i++) {
            if (map.layers().get(i) instanceof TileLayer layer && layer.shows()) {
                LayerUse use = uses.get(i);
                int column = cell.column() / split + grid.extent().left() - grid.shiftX(layer);
                int row = cell.row() / split + grid.extent().top() - grid.shiftY(layer);
                map.tilesets()
                        .tile(layer.gidAt(column, row))
                        .filter(tile -> use.of(tile.traits()) == LayerUse.COINS)
                        .flatMap(tile -> sprite(layer, tile, column, row))
                        .ifPresent(sprites::add);
            }
        }
        return sprites;
    }

    @Override
    public boolean showsSolid(TileGrid.Cell cell) {
        return showsGround(LayerUse.SOLID, cell);
    }

    @Override
    public boolean showsPlatform(TileGrid.Cell cell) {
        return showsGround(LayerUse.PLATFORM, cell);
    }

    @Override
    public boolean showsPiece(Piece piece, TileGrid.Cell cell) {
        // A hazard is often a bare shape over tiles of spikes. Those have air above them, as a backdrop has not.
        if (piece == Piece.SPIKES
                && cells.isFilled(LayerUse.SPIKES, cell)
                && map.layers().stream().anyMatch(layer -> draws(layer, cell) && !draws(layer, away(cell, 0, -1)))) {
            return true;
        }
        return Arrays.stream(LayerUse.values())
                .anyMatch(use -> use.piece().equals(Optional.of(piece)) && cells.isPictured(use, cell));
    }

    @Override
    public boolean showsGoal() {
        return map.goal()
                .filter(goal -> goal.pictured() || standsOut(cells.footOf(goal.box())))
                .isPresent();
    }

    /** Whether some layer draws a narrow thing here, such as the door behind a bare shape. */
    private boolean standsOut(TileGrid.Cell cell) {
        return map.layers().stream()
                .anyMatch(layer -> !layer.meaning().isScenery()
                        && draws(layer, cell)
                        && !draws(layer, away(cell, -2, 0))
                        && !draws(layer, away(cell, 2, 0)));
    }

    private TileGrid.Cell away(TileGrid.Cell cell, int tilesAcross, int tilesDown) {
        return new TileGrid.Cell(cell.column() + tilesAcross * split, cell.row() + tilesDown * split);
    }

    /** A shape or a hidden collision layer is shown by whatever the tile layers draw in its place. */
    private boolean showsGround(LayerUse use, TileGrid.Cell cell) {
        return cells.isPictured(use, cell)
                || (cells.isUnseen(cell) && map.layers().stream().anyMatch(layer -> draws(layer, cell)));
    }

    private boolean draws(MapLayer layer, TileGrid.Cell cell) {
        return layer instanceof TileLayer tiles
                && layer.shows()
                && map.tilesets()
                        .tile(grid.gidAt(tiles, cell.column() / split, cell.row() / split))
                        .flatMap(Tile::bitmap)
                        .isPresent();
    }

    private List<Sprite> place(ObjectLayer layer, LayerUse use) {
        List<Sprite> still = new ArrayList<>();
        for (MapObject object : layer.things()) {
            Box box = object.outline().bounds();
            if (object.shows()) {
                List<Sprite> home = use.of(object.traits()) == LayerUse.COINS
                        ? coinObjects.computeIfAbsent(cells.middleOf(box), any -> new ArrayList<>())
                        : still;
                object.tile().flatMap(tile -> sprite(layer, tile, box)).ifPresent(home::add);
            }
        }
        return still;
    }

    private void collect(TileLayer layer, LayerUse use, Box region, List<Sprite> sprites) {
        double reach = map.tilesets().overhang();
        Extent used = layer.used();
        Extent seen = grid.around(new Box(
                        region.left() / scale - reach,
                        region.top() / scale - reach,
                        region.right() / scale + reach,
                        region.bottom() / scale + reach)
                .moved(
                        corner().left() - layer.inherited().offsetX(),
                        corner().top() - layer.inherited().offsetY()));
        int left = Math.max(used.left(), seen.left());
        int right = Math.min(used.right(), seen.right()) - 1;
        int top = Math.max(used.top(), seen.top());
        int bottom = Math.min(used.bottom(), seen.bottom()) - 1;
        boolean upwards = map.renderOrder().endsWith("up");
        boolean leftwards = map.renderOrder().startsWith("left");
        for (int down = top; down <= bottom; down++) {
            int row = upwards ? top + bottom - down : down;
            for (int across = left; across <= right; across++) {
                int column = leftwards ? left + right - across : across;
                map.tilesets()
                        .tile(layer.gidAt(column, row))
                        .filter(tile -> use.of(tile.traits()) != LayerUse.COINS)
                        .flatMap(tile -> sprite(layer, tile, column, row))
                        .filter(sprite -> sprite.box().overlaps(region))
                        .ifPresent(sprites::add);
            }
        }
    }

    private Optional<Sprite> sprite(TileLayer layer, Tile tile, int column, int row) {
        Box cell = grid.boxOf(column, row)
                .moved(layer.inherited().offsetX(), layer.inherited().offsetY());
        return sprite(layer, tile, tile.boxIn(cell, grid));
    }

    private Optional<Sprite> sprite(MapLayer layer, Tile tile, Box pixels) {
        Box box = pixels.moved(0 - corner().left(), 0 - corner().top());
        Box scaled = new Box(box.left() * scale, box.top() * scale, box.right() * scale, box.bottom() * scale);
        return tile.bitmap()
                .map(bitmap -> new Sprite(bitmap, scaled, layer.inherited().opacity()));
    }

    /** The cell whose top left is where the level's floor meets its left wall. */
    private Box corner() {
        return grid.boxOf(grid.extent().left(), grid.extent().bottom());
    }
}
