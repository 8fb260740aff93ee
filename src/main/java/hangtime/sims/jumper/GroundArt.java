package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Scenery;
import hangtime.draw.Stroke;
import hangtime.draw.Theme;
import hangtime.physics.TileGrid;
import java.util.stream.Stream;

/** Draws solid tiles as earth with turf on top, and platforms as planks. Nothing reaches above what is solid. */
record GroundArt(Pen pen, Rgb soil, Rgb turf, Rgb edge) {
    static final Rgb WOOD = Rgb.of(0xB9762F);
    /** A tile smaller than this on the surface has no room for pebbles and blades of grass. */
    private static final double DETAILED = 14;

    static GroundArt of(Pen pen, Scenery scenery) {
        boolean grassy = scenery.land() == Scenery.Land.MEADOW;
        Rgb soil = Rgb.of(grassy ? 0xD3A574 : 0xA9ACBA);
        Rgb turf = Rgb.of(grassy ? 0x6CC24A : 0xDDE0EA);
        Rgb night = Rgb.of(0x141826);
        return switch (pen.theme()) {
            case LIGHT -> new GroundArt(pen, soil, turf, soil.mixed(night, 0.55));
            case DARK -> new GroundArt(pen, soil.mixed(night, 0.66), turf.mixed(night, 0.3), soil.mixed(night, 0.35));
            case HIGH_CONTRAST -> new GroundArt(pen, soil.mixed(Rgb.BLACK, 0.75), turf, Rgb.WHITE);
        };
    }

    /** Plain earth, which reaches a little beyond its area so that no seam shows between two rows. */
    void paintSoil(Area area) {
        pen.fill(area.inset(-0.4), 0, soil);
    }

    /** What goes over the soil in one cell. */
    void paintTile(TileGrid solids, TileGrid.Cell cell, Area tile) {
        int column = cell.column();
        int row = cell.row();
        paintGrain(cell, tile);
        double rim = rimOf(tile);
        if (row > 0 && !solids.isFilled(column, row - 1)) {
            paintTop(tile);
        }
        if (column > 0 && !solids.isFilled(column - 1, row)) {
            pen.fill(new Area(tile.x() - 0.4, tile.y(), rim, tile.height() + 0.4), 0, edge);
        }
        if (column < solids.columns() - 1 && !solids.isFilled(column + 1, row)) {
            pen.fill(new Area(tile.right() + 0.4 - rim, tile.y(), rim, tile.height() + 0.4), 0, edge);
        }
        if (row < solids.rows() - 1 && !solids.isFilled(column, row + 1)) {
            pen.fill(new Area(tile.x() - 0.4, tile.bottom() + 0.4 - rim, tile.width() + 0.8, rim), 0, edge);
        }
    }

    /** Every other cell is darker, so that tiles can be counted. */
    void paintGrain(TileGrid.Cell cell, Area tile) {
        if ((cell.column() + cell.row()) % 2 == 0) {
            pen.fill(tile, 0, soil.mixed(edge, pen.theme() == Theme.HIGH_CONTRAST ? 0.06 : 0.11));
        }
        if (Math.min(tile.width(), tile.height()) >= DETAILED) {
            paintPebble(tile, cell.column() * 7919L + cell.row());
        }
    }

    /** Earth over all of a view but a hollow. */
    void paintAround(Area hollow, Area view) {
        double left = Math.max(view.x(), hollow.x());
        double right = Math.min(view.right(), hollow.right());
        Stream.of(
                        new Area(view.x(), view.y(), view.width(), hollow.y() - view.y()),
                        new Area(view.x(), view.y(), left - view.x(), view.height()),
                        new Area(right, view.y(), view.right() - right, view.height()))
                .filter(part -> part.width() >= 1 && part.height() >= 1)
                .forEach(part -> pen.fill(part.inset(-0.4), 0, soil.mixed(Rgb.BLACK, 0.4)));
        if (hollow.bottom() < view.bottom()) {
            paintSoil(new Area(left, hollow.bottom(), right - left, view.bottom() - hollow.bottom()));
        }
    }

    /** A block of any size, with turf as deep as on a tile of this size. */
    void paintLedge(Area block, double tile) {
        paintSoil(block);
        int tiles = (int) Math.ceil(block.width() / tile);
        for (int i = 0; i < tiles; i++) {
            paintTop(new Area(block.x(), block.y(), block.width(), tile).column(i, tiles));
        }
        pen.fill(block.inset(block.width() - tile / 24, 0, 0, 0), 0, edge);
    }

    /** Its brace is faint, because only the plank is there to land on. */
    void paintPlank(Area plank) {
        double drop = plank.width() * 0.2;
        double y = plank.bottom();
        Stroke brace = Stroke.solid(WOOD.faded(0.5), Math.max(1, drop / 5));
        pen.line(brace, plank.x() + drop, y, plank.centreX(), y + drop, plank.right() - drop, y);
        pen.fill(plank.inset(-0.4), 0, WOOD.mixed(Rgb.BLACK, pen.theme().isDark() ? 0 : 0.35));
        double grain = plank.height() / 5;
        pen.fill(plank.inset(grain / 2, grain, grain / 2, grain * 1.3), 0, WOOD.mixed(Rgb.of(0xFFDDA0), 0.5));
    }

    private void paintPebble(Area tile, long seed) {
        double luck = Scenery.scatter(seed);
        if (luck < 0.55) {
            double width = tile.width() * (0.1 + luck * 0.2);
            Area pebble = new Area(
                    tile.x() + tile.width() * (0.12 + 0.55 * Scenery.scatter(seed + 1000)),
                    tile.y() + tile.height() * (0.42 + 0.36 * Scenery.scatter(seed + 2000)),
                    width,
                    tile.height() * (0.08 + luck * 0.1));
            pen.fill(pebble, pebble.height() / 2, luck < 0.25 ? soil.mixed(Rgb.WHITE, 0.2) : soil.mixed(edge, 0.35));
        }
    }

    private static double rimOf(Area tile) {
        return Math.max(1, Math.min(tile.width(), tile.height()) / 24);
    }

    /** The turf of a tile that has air above it. */
    void paintTop(Area tile) {
        double depth = tile.height() * 0.22;
        if (Math.min(tile.width(), tile.height()) >= DETAILED) {
            double[] fringe = new double[18];
            for (int corner = 0; corner < 9; corner++) {
                fringe[2 * corner] = tile.x() + tile.width() * corner / 8;
                fringe[2 * corner + 1] = tile.y() + depth * (corner % 2 == 0 ? 0.95 : corner % 4 == 1 ? 1.65 : 1.4);
            }
            pen.fillPolygon(turf.mixed(Rgb.BLACK, 0.18), fringe);
        }
        pen.fill(new Area(tile.x() - 0.4, tile.y(), tile.width() + 0.8, depth), 0, turf);
        Rgb line = pen.theme().isDark() ? turf.mixed(Rgb.WHITE, 0.35) : turf.mixed(Rgb.BLACK, 0.45);
        pen.fill(new Area(tile.x() - 0.4, tile.y() - 0.4, tile.width() + 0.8, rimOf(tile)), 0, line);
    }
}
