package hangtime.study.play;

import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Scenery;
import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import java.util.OptionalDouble;

/**
 * Draws the far wall of a cave, in place of the sky. Its pattern repeats with each screen down from the roof, so an
 * exported game can tile one picture of it.
 *
 * @param roof where the cave begins, on the surface
 * @param across how far the camera has gone to the right
 */
public record Cave(Pen pen, double roof, double across) {
    /** A row with this share of walls is a roof. The rest leaves room for a shaft or two. */
    private static final double NEARLY_ALL = 0.8;

    private static final int CORNERS = 16;

    /** The height below which a level is underground: the middle of the highest roof over its start, if it has one. */
    public static OptionalDouble roofOf(Level level) {
        if (level instanceof TileLevel tiles) {
            TileGrid solids = tiles.solids();
            for (int row = 0; row < tiles.startCell().row(); row++) {
                int walls = solids.filled()
                        .get(row * solids.columns(), (row + 1) * solids.columns())
                        .cardinality();
                if (walls >= NEARLY_ALL * solids.columns()) {
                    return OptionalDouble.of((solids.rows() - row - 0.5) * solids.cellHeight());
                }
            }
        }
        return OptionalDouble.empty();
    }

    public void paint() {
        Area view = pen.area();
        double top = Math.max(view.y(), roof);
        if (top >= view.bottom()) {
            return;
        }
        boolean night = pen.theme().isDark();
        Rgb air = Rgb.of(night ? 0x1E2547 : 0x8C9BCB);
        Rgb rock = Rgb.of(night ? 0x0C1026 : 0x565E96);
        pen.fill(new Area(view.x(), top, view.width(), view.bottom() - top), 0, air);
        paintPillars(top, 0.1, 210, air.mixed(rock, 0.25));
        paintPillars(top, 0.24, 430, air.mixed(rock, 0.6));
    }

    /** @param depth the share of the camera's movement that they follow */
    private void paintPillars(double top, double depth, double apart, Rgb colour) {
        Area view = pen.area();
        double slid = across * depth;
        double drop = view.height() / CORNERS;
        long first = (long) Math.floor((top - roof) / drop);
        int corners = CORNERS + 2;
        for (long pillar = (long) Math.floor(slid / apart) - 1; (pillar - 1) * apart < slid + view.width(); pillar++) {
            long seed = pillar * 64 + Math.round(apart);
            double x = (pillar + 0.3 + Scenery.scatter(seed) * 0.4) * apart - slid;
            double[] outline = new double[4 * corners];
            for (int corner = 0; corner < corners; corner++) {
                int place = Math.floorMod(first + corner, CORNERS);
                double y = Math.max(top, roof + (first + corner) * drop);
                // A stalactite that has met its stalagmite is thinnest between the two.
                double waist = Math.cos(Math.PI * ((double) place / CORNERS + Scenery.scatter(seed + 1) * 0.3 - 0.15));
                double half = apart * (0.03 + 0.26 * waist * waist);
                int other = 2 * corners - 1 - corner;
                outline[2 * corner] = x - half - apart * 0.04 * Scenery.scatter(seed + 2 + place);
                outline[2 * other] = x + half + apart * 0.04 * Scenery.scatter(seed + 20 + place);
                outline[2 * corner + 1] = y;
                outline[2 * other + 1] = y;
            }
            pen.fillPolygon(colour, outline);
        }
    }
}
