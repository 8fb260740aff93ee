package hangtime.io.tiled;

import java.util.List;

/**
 * The size of a level's cells, in its own pixels.
 *
 * @param split how many of them lie along each side of one of the map's tiles
 */
record CellSize(int split, double width, double height) {
    /** A wall this near a line of the grid, in tiles, was meant to be on it. */
    static final double SLIP = 0.125;

    private static final int MOST_CELLS_SPLIT = 1_000_000;

    /** The coarsest cells that hold the walls where they are. A piece is a share of its cell, so none gets very small. */
    static CellSize of(MapReader.Contents map, List<LayerUse> uses, double scale) {
        Grid grid = map.grid();
        CellSize size = new CellSize(1, grid.tileWidth() * scale, grid.tileHeight() * scale);
        while (size.maySplit(grid) && size.furthestOff(map, uses) > SLIP * grid.tileHeight()) {
            size = new CellSize(2 * size.split, size.width / 2, size.height / 2);
        }
        return size;
    }

    /** How far this grid moves a wall or a platform's top, in the map's pixels. */
    double moves(MapLayer.Thing thing, LayerUse use, Grid grid) {
        double across = (double) grid.tileWidth() / split;
        double down = (double) grid.tileHeight() / split;
        double furthest = 0;
        for (Outline shape : use.isGround() ? thing.outlines() : List.<Outline>of()) {
            furthest = Math.max(
                    furthest,
                    use == LayerUse.PLATFORM && shape.isBox()
                            ? Math.abs(Math.IEEEremainder(shape.bounds().top(), down))
                            : shape.offGrid(across, down));
        }
        return furthest;
    }

    /** Cells stay a whole number of pixels, so that the level can be saved as a map. */
    private boolean maySplit(Grid grid) {
        return split < 4
                && Math.min(width, height) >= 16 * split
                && width % 2 == 0
                && height % 2 == 0
                && grid.extent().cells() * 4 * split * split <= MOST_CELLS_SPLIT;
    }

    private double furthestOff(MapReader.Contents map, List<LayerUse> uses) {
        double furthest = 0;
        for (int i = 0; i < uses.size(); i++) {
            for (MapLayer.Thing thing : map.layers().get(i).things()) {
                furthest = Math.max(furthest, moves(thing, uses.get(i).of(thing.traits()), map.grid()));
            }
        }
        return furthest;
    }
}
