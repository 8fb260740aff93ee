package hangtime.io.tiled;

import hangtime.physics.Box;

/** The cells of a map that its level covers, and the size of each in the map's own pixels. */
record Grid(Extent extent, int tileWidth, int tileHeight) {
    /** How many whole columns a layer's offset moves its walls by. */
    int shiftX(TileLayer layer) {
        return (int) Math.round(layer.inherited().offsetX() / tileWidth);
    }

    int shiftY(TileLayer layer) {
        return (int) Math.round(layer.inherited().offsetY() / tileHeight);
    }

    /** A layer's id at a tile of the level, counted from the level's top left. */
    int gidAt(TileLayer layer, int column, int row) {
        return layer.gidAt(column + extent.left() - shiftX(layer), row + extent.top() - shiftY(layer));
    }

    /** The map's cells that hold a layer's tiles, once its offset has moved them. */
    Extent covered(TileLayer layer) {
        Extent used = layer.used();
        return new Extent(used.left() + shiftX(layer), used.top() + shiftY(layer), used.columns(), used.rows());
    }

    /** One of the map's cells, in its pixels. */
    Box boxOf(int column, int row) {
        double left = (double) column * tileWidth;
        double top = (double) row * tileHeight;
        return new Box(left, top, left + tileWidth, top + tileHeight);
    }

    /** The cell at the middle of a box's foot. */
    Extent footOf(Box box) {
        return new Extent(
                near((box.left() + box.right()) / 2 / tileWidth),
                near(Math.ceil(box.bottom() / tileHeight - Markers.SLACK) - 1),
                1,
                1);
    }

    /** The cells that a box reaches into. */
    Extent around(Box box) {
        int left = near(box.left() / tileWidth);
        int top = near(box.top() / tileHeight);
        return new Extent(
                left,
                top,
                Math.max(1, near(Math.ceil(box.right() / tileWidth)) - left),
                Math.max(1, near(Math.ceil(box.bottom() / tileHeight)) - top));
    }

    private static int near(double cell) {
        return (int) Math.max(-Extent.FARTHEST, Math.min(Extent.FARTHEST, Math.floor(cell)));
    }
}
