package hangtime.io.tiled;

import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import java.util.BitSet;
import java.util.Optional;

/** The body that suits a map. It is the usual one unless the map was drawn for a smaller. */
record BodyFit(MapReader.Contents map, double scale) {
    private static final double HOLE_SHARE = 0.75;
    private static final double TUNNEL_SHARE = 0.875;
    /** A player taller than this many tiles shows that the tiles are no measure of the game. */
    private static final double TALLEST = 2.5;

    /** The length, in the map's pixels, that is to its game what a tile is to one of ours. */
    static double unit(MapReader.Contents map) {
        double tile = Math.min(map.grid().tileWidth(), map.grid().tileHeight());
        double player = sprite(map).map(box -> box.bottom() - box.top()).orElse(0.0);
        return player > TALLEST * tile ? player * LevelText.TILE / BodySize.USUAL.height() : tile;
    }

    /** @param split how many of the grid's cells lie along a tile's side */
    BodySize in(TileGrid solids, int split) {
        BodySize plain = plain();
        if (unit(map) > map.grid().tileHeight()) {
            return plain;
        }
        BodySize compact = compact();
        return new BodySize(
                plain.width() >= map.grid().tileWidth() * scale && hasGap(solids, split, 1, 0)
                        ? compact.width()
                        : plain.width(),
                plain.height() > map.grid().tileHeight() * scale && hasGap(solids, split, 0, 1)
                        ? compact.height()
                        : plain.height());
    }

    /** A body that passes through a gap of one tile either way. */
    BodySize compact() {
        BodySize plain = plain();
        double unit = unit(map) * scale;
        return new BodySize(
                whole(Math.min(plain.width(), unit * HOLE_SHARE)),
                whole(Math.min(plain.height(), unit * TUNNEL_SHARE)));
    }

    private BodySize plain() {
        double share = Math.min(1, unit(map) * scale / LevelText.TILE);
        double width = BodySize.USUAL.width() * share;
        double height = BodySize.USUAL.height() * share;
        return sprite(map)
                .map(box -> new BodySize(
                        whole(Math.min(width, (box.right() - box.left()) * scale)),
                        whole(Math.min(height, (box.bottom() - box.top()) * scale))))
                .orElse(new BodySize(whole(width), whole(height)));
    }

    private static Optional<Box> sprite(MapReader.Contents map) {
        return map.start().filter(Markers.Marker::sprite).map(Markers.Marker::box);
    }

    private static double whole(double pixels) {
        return Math.max(0.5, Math.floor(pixels));
    }

    /** Whether two walls are exactly one tile apart, in a direction. */
    private static boolean hasGap(TileGrid solids, int split, int across, int down) {
        BitSet filled = solids.filled();
        for (int i = filled.nextSetBit(0); i >= 0; i = filled.nextSetBit(i + 1)) {
            int column = i % solids.columns();
            int row = i / solids.columns();
            int next = 1;
            while (next <= split + 1 && !solids.isFilled(column + next * across, row + next * down)) {
                next++;
            }
            if (next == split + 1) {
                return true;
            }
        }
        return false;
    }
}
