package hangtime.io.tiled;

import hangtime.levels.TileArt;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** A map's visible tile layers, placed in its level. */
record MapArt(List<TileLayer> layers, List<LayerUse> uses, Tilesets tilesets, Grid grid, String renderOrder, int scale)
        implements TileArt {

    @Override
    public List<Sprite> spritesIn(Box region) {
        List<Sprite> sprites = new ArrayList<>();
        layers.stream().filter(MapArt::shows).forEach(layer -> collect(layer, region, sprites));
        return sprites;
    }

    @Override
    public boolean showsSolid(TileGrid.Cell cell) {
        return shows(LayerUse.SOLID, cell);
    }

    @Override
    public boolean showsPlatform(TileGrid.Cell cell) {
        return shows(LayerUse.PLATFORM, cell);
    }

    private boolean shows(LayerUse use, TileGrid.Cell cell) {
        for (int i = 0; i < layers.size(); i++) {
            TileLayer layer = layers.get(i);
            if (uses.get(i) != use || grid.gidAt(layer, cell.column(), cell.row()) == 0) {
                continue;
            }
            // A hidden collision layer is shown by whatever the others draw in its place.
            if (shows(layer) ? draws(layer, cell) : layers.stream().anyMatch(other -> draws(other, cell))) {
                return true;
            }
        }
        return false;
    }

    private boolean draws(TileLayer layer, TileGrid.Cell cell) {
        return shows(layer)
                && tilesets.picture(grid.gidAt(layer, cell.column(), cell.row()))
                        .isPresent();
    }

    private static boolean shows(TileLayer layer) {
        return layer.inherited().visible() && layer.inherited().opacity() > 0;
    }

    private void collect(TileLayer layer, Box region, List<Sprite> sprites) {
        // Where the layer's cell (0, 0) has its top left corner, in the map's pixels from the level's bottom left.
        double originX = layer.inherited().offsetX() - (double) grid.extent().left() * grid.tileWidth();
        double originY = layer.inherited().offsetY() - (double) grid.extent().bottom() * grid.tileHeight();
        double reach = tilesets.overhang();
        Extent used = layer.used();
        int left = Math.max(used.left(), cellAt(region.left() / scale - reach - originX, grid.tileWidth()));
        int right = Math.min(used.right() - 1, cellAt(region.right() / scale + reach - originX, grid.tileWidth()));
        int top = Math.max(used.top(), cellAt(region.top() / scale - reach - originY, grid.tileHeight()));
        int bottom = Math.min(used.bottom() - 1, cellAt(region.bottom() / scale + reach - originY, grid.tileHeight()));
        boolean upwards = renderOrder.endsWith("up");
        boolean leftwards = renderOrder.startsWith("left");
        for (int down = top; down <= bottom; down++) {
            int row = upwards ? top + bottom - down : down;
            for (int across = left; across <= right; across++) {
                int column = leftwards ? left + right - across : across;
                double cellLeft = originX + (double) column * grid.tileWidth();
                double cellBottom = originY + (row + 1.0) * grid.tileHeight();
                tilesets.picture(layer.gidAt(column, row)).ifPresent(tile -> {
                    Box box = place(tile.shape(), cellLeft, cellBottom);
                    if (box.overlaps(region)) {
                        sprites.add(
                                new Sprite(tile.bitmap(), box, layer.inherited().opacity()));
                    }
                });
            }
        }
    }

    /** A tile stands on its cell's bottom left corner, so a large one sticks out upwards and to the right. */
    private Box place(Tileset.Shape shape, double cellLeft, double cellBottom) {
        double left = cellLeft + shape.offsetX();
        double bottom = cellBottom + shape.offsetY();
        return new Box(left * scale, (bottom - shape.height()) * scale, (left + shape.width()) * scale, bottom * scale);
    }

    private static int cellAt(double pixels, int size) {
        return (int) Math.floor(pixels / size);
    }
}
