package hangtime.io.tiled;

/** The cells of a map that its level covers, and the size of each in the map's own pixels. */
record Grid(Extent extent, int tileWidth, int tileHeight) {
    /** How many whole columns a layer's offset moves its walls by. */
    int shiftX(TileLayer layer) {
        return (int) Math.round(layer.inherited().offsetX() / tileWidth);
    }

    int shiftY(TileLayer layer) {
        return (int) Math.round(layer.inherited().offsetY() / tileHeight);
    }

    /** A layer's id at a cell of the level, counted from the level's top left. */
    int gidAt(TileLayer layer, int column, int row) {
        return layer.gidAt(column + extent.left() - shiftX(layer), row + extent.top() - shiftY(layer));
    }

    /** The map's cells that hold a layer's tiles, once its offset has moved them. */
    Extent covered(TileLayer layer) {
        Extent used = layer.used();
        return new Extent(used.left() + shiftX(layer), used.top() + shiftY(layer), used.columns(), used.rows());
    }
}
