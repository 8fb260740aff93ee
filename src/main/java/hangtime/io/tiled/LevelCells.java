package hangtime.io.tiled;

import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.text.BadInputException;
import java.awt.geom.AffineTransform;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cells that a map's layers fill with walls, platforms and pieces. */
final class LevelCells {
    private final MapReader.Contents map;
    private final CellSize size;
    private final Notes notes;
    private final int columns;
    private final int rows;
    private final Raster raster;
    private final AffineTransform toCells;
    private final Map<LayerUse, BitSet> filled = new EnumMap<>(LayerUse.class);
    /** Those that are filled by something whose picture is drawn. */
    private final Map<LayerUse, BitSet> pictured = new EnumMap<>(LayerUse.class);
    /** Those that are filled by something that is not meant to be seen. */
    private final BitSet unseen = new BitSet();

    LevelCells(MapReader.Contents map, List<LayerUse> uses, CellSize size, Notes notes) {
        this.map = map;
        this.size = size;
        this.notes = notes;
        Grid grid = map.grid();
        columns = grid.extent().columns() * size.split();
        rows = grid.extent().rows() * size.split();
        raster = new Raster(columns, rows);
        toCells = AffineTransform.getTranslateInstance(
                (double) -grid.extent().left() * size.split(),
                (double) -grid.extent().top() * size.split());
        toCells.scale((double) size.split() / grid.tileWidth(), (double) size.split() / grid.tileHeight());
        // The ground comes first, since pieces stand on it.
        for (boolean ground : new boolean[] {true, false}) {
            for (int i = 0; i < uses.size(); i++) {
                place(map.layers().get(i), uses.get(i), ground);
            }
        }
        for (LayerUse use : LayerUse.values()) {
            cells(pictured, use);
            cells(filled, use).or(cells(pictured, use));
            if (use.piece().isPresent() && map.origin() != MapReader.Origin.SAVED) {
                cells(filled, use).andNot(cells(filled, LayerUse.SOLID));
            }
        }
    }

    /** The level, with its start in the corner for now. */
    TileLevel level() {
        Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
        filled.forEach((use, cells) -> use.piece().ifPresent(piece -> pieces.put(piece, cells)));
        double plank = Math.min(size.height(), TileLevel.PLATFORM_THICKNESS);
        return new TileLevel(
                new TileGrid(columns, rows, size.width(), size.height(), size.height(), cells(filled, LayerUse.SOLID)),
                new TileGrid(columns, rows, size.width(), size.height(), plank, cells(filled, LayerUse.PLATFORM)),
                new TileGrid.Cell(0, 0),
                map.goal().map(goal -> footOf(goal.box())),
                pieces,
                Optional.empty());
    }

    boolean isPictured(LayerUse use, TileGrid.Cell cell) {
        return isInside(cell) && cells(pictured, use).get(indexOf(cell));
    }

    boolean isFilled(LayerUse use, TileGrid.Cell cell) {
        return isInside(cell) && cells(filled, use).get(indexOf(cell));
    }

    boolean isUnseen(TileGrid.Cell cell) {
        return isInside(cell) && unseen.get(indexOf(cell));
    }

    /** The cell at the middle of a box's foot. If that is sunk in the ground, it is the lowest one in the open. */
    TileGrid.Cell footOf(Box pixels) {
        Box box = inCells(pixels);
        int column = (int) Math.min(columns - 1, Math.floor((box.left() + box.right()) / 2));
        int row = (int) Math.max(0, Math.min(rows - 1, Math.ceil(box.bottom() - Markers.SLACK) - 1));
        // Rounding may have raised the ground by half a cell.
        double highest = Math.max(0, Math.floor(Math.min(box.top(), box.bottom() - 0.5)));
        while (row > highest && isSolid(new TileGrid.Cell(column, row))) {
            row--;
        }
        return new TileGrid.Cell(column, row);
    }

    TileGrid.Cell middleOf(Box pixels) {
        Box box = inCells(pixels);
        return new TileGrid.Cell(
                (int) Math.floor((box.left() + box.right()) / 2), (int) Math.floor((box.top() + box.bottom()) / 2));
    }

    private void place(MapLayer layer, LayerUse use, boolean ground) {
        if (layer.things().stream().map(thing -> use.of(thing.traits())).noneMatch(own -> isDue(own, ground))) {
            return;
        }
        try {
            if (layer instanceof TileLayer tiles) {
                placeTiles(tiles, use, ground);
            } else {
                for (MapObject object : ((ObjectLayer) layer).things()) {
                    if (isDue(use.of(object.traits()), ground)) {
                        placeObject(layer, object, use.of(object.traits()));
                    }
                }
            }
        } catch (BadInputException tooMuch) {
            throw new BadMapException(map.file(), layer.line(), tooMuch.reason());
        }
    }

    private static boolean isDue(LayerUse use, boolean ground) {
        return use != LayerUse.SCENERY && use.isGround() == ground;
    }

    private void placeTiles(TileLayer layer, LayerUse layerUse, boolean ground) {
        Grid grid = map.grid();
        Extent covered = grid.covered(layer);
        int shiftX = grid.shiftX(layer);
        int shiftY = grid.shiftY(layer);
        // Neighbours are mostly alike, so a tile is looked up only when it differs from the last.
        int known = 0;
        Optional<Tile> tile = Optional.empty();
        LayerUse use = LayerUse.SCENERY;
        BitSet cells = unseen;
        boolean whole = false;
        boolean slope = false;
        for (int row = covered.top(); row < covered.bottom(); row++) {
            for (int column = covered.left(); column < covered.right(); column++) {
                int gid = grid.extent().contains(column, row) ? layer.gidAt(column - shiftX, row - shiftY) : 0;
                if (gid != 0 && gid != known) {
                    known = gid;
                    tile = map.tilesets().tile(gid);
                    use = layerUse.of(tile.map(Tile::traits).orElse(Traits.NONE));
                    cells = cells(layer.shows() && tile.flatMap(Tile::bitmap).isPresent() ? pictured : filled, use);
                    slope = use == LayerUse.SOLID
                            && map.origin() == MapReader.Origin.FOREIGN
                            && tile.filter(Tile::looksLikeASlope).isPresent();
                    whole = ground
                            && size.split() == 1
                            && tile.map(found -> found.details().shapes().isEmpty())
                                    .orElse(true);
                }
                if (gid == 0 || !isDue(use, ground)) {
                    continue;
                } else if (whole) {
                    cells.set((row - grid.extent().top()) * columns
                            + column
                            - grid.extent().left());
                } else {
                    placeTile(layer, tile, use, grid.boxOf(column, row), cells);
                }
                if (slope) {
                    notes.add(Notes.Kind.SLOPES, layer, layer.line());
                }
                if (ground && !layer.shows()) {
                    raster.fill(Outline.of(grid.boxOf(column, row)).moved(toCells), unseen);
                }
            }
        }
    }

    private void placeTile(TileLayer layer, Optional<Tile> tile, LayerUse use, Box cell, BitSet cells) {
        if (use.isGround()) {
            List<Outline> shapes = tile.map(found -> found.shapesIn(found.boxIn(cell, map.grid())))
                    .orElse(List.of());
            placeGround(shapes.isEmpty() ? List.of(Outline.of(cell)) : shapes, use, cells);
        } else if (use == LayerUse.SPIKES) {
            Box box = inCells(cell);
            raster.fillRows(box, Math.floor((box.top() + box.bottom()) / 2), Math.rint(box.bottom()), cells);
            if (tile.filter(Tile::isTurned).isPresent()) {
                notes.add(Notes.Kind.TURNED_HAZARDS, layer, layer.line());
            }
        } else {
            placePiece(layer, layer.line(), use, cell, cells);
        }
    }

    private void placeObject(MapLayer layer, MapObject object, LayerUse use) {
        boolean shows = layer.shows() && object.shows();
        BitSet cells = cells(shows ? pictured : filled, use);
        Box bounds = object.outline().bounds();
        if (use.isGround()) {
            placeGround(object.outlines(), use, cells);
            if (object.tile().isEmpty()) {
                placeGround(object.outlines(), use, unseen);
            }
        } else if (use != LayerUse.SPIKES) {
            placePiece(layer, object.line(), use, bounds, cells);
        } else {
            Box box = inCells(bounds);
            // Low spikes stand on the ground, where a thin floor would hang from its top.
            double foot = Math.ceil(box.bottom() - Markers.SLACK);
            if (box.bottom() - box.top() < 1
                    && (object.outline().isClosed() || object.outline().slant() == 0)) {
                raster.fillRows(box, foot - 1, foot, cells);
            } else {
                raster.fill(object.outline().moved(toCells), cells);
            }
            double topTile = Math.min(bounds.bottom(), bounds.top() + map.grid().tileHeight());
            if (isSolid(middleOf(new Box(bounds.left(), bounds.top(), bounds.right(), topTile)))) {
                notes.add(Notes.Kind.BURIED, layer, object.line());
            }
        }
    }

    private void placeGround(List<Outline> shapes, LayerUse use, BitSet cells) {
        for (Outline shape : shapes) {
            if (use == LayerUse.PLATFORM) {
                raster.fillTop(shape.moved(toCells), cells);
            } else {
                raster.fill(shape.moved(toCells), cells);
            }
        }
    }

    /** A coin or a checkpoint is one cell, however large its picture. A spring is as wide as it is drawn. */
    private void placePiece(MapLayer layer, int line, LayerUse use, Box pixels, BitSet cells) {
        if (!isInside(middleOf(pixels))) {
            return;
        }
        TileGrid.Cell cell = use == LayerUse.COINS ? middleOf(pixels) : footOf(pixels);
        if (isSolid(cell) && map.origin() != MapReader.Origin.SAVED) {
            notes.add(Notes.Kind.BURIED, layer, line);
        } else if (use == LayerUse.SPRINGS) {
            raster.fillRows(inCells(pixels), cell.row(), cell.row() + 1, cells);
        } else {
            cells.set(indexOf(cell));
        }
    }

    /** Rounded to a millionth, so that a tile's edge is exactly a cell's. */
    private Box inCells(Box pixels) {
        Box box = Outline.of(pixels).moved(toCells).bounds();
        return new Box(exact(box.left()), exact(box.top()), exact(box.right()), exact(box.bottom()));
    }

    private static double exact(double cells) {
        return Math.rint(cells * 1e6) / 1e6;
    }

    private boolean isSolid(TileGrid.Cell cell) {
        return isPictured(LayerUse.SOLID, cell) || isFilled(LayerUse.SOLID, cell);
    }

    private boolean isInside(TileGrid.Cell cell) {
        return cell.column() >= 0 && cell.column() < columns && cell.row() >= 0 && cell.row() < rows;
    }

    private int indexOf(TileGrid.Cell cell) {
        return cell.row() * columns + cell.column();
    }

    private static BitSet cells(Map<LayerUse, BitSet> byUse, LayerUse use) {
        return byUse.computeIfAbsent(use, any -> new BitSet());
    }
}
