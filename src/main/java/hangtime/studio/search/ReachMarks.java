package hangtime.studio.search;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Role;
import hangtime.draw.Stroke;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import java.util.List;

/** A band on each tile top that the search stood on, and a cross on each coin that it missed. */
public final class ReachMarks {
    private ReachMarks() {}

    public static void paint(Pen pen, Camera camera, Area view, TileLevel level, Reach reach) {
        for (TileGrid.Cell cell : reach.cells()) {
            Area tile = camera.onSurface(level.solids().boxOf(cell));
            if (tile.overlaps(view)) {
                double band = Math.max(2.5, Math.min(6, tile.height() / 4));
                Area top = new Area(tile.x(), tile.y() - band / 2, Math.max(1, tile.width() + 0.3), band);
                pen.fill(top, 0, pen.colour(Role.GOOD));
            }
        }
        for (TileGrid.Cell coin : reach.missedCoins()) {
            Area tile = camera.onSurface(level.solids().boxOf(coin));
            if (tile.overlaps(view)) {
                cross(pen, tile.centreX(), tile.centreY(), Math.max(3.5, tile.width() * 0.36));
            }
        }
    }

    /** It has a rim, to stand out from the coin and from any sky. */
    private static void cross(Pen pen, double x, double y, double arm) {
        for (Stroke stroke : List.of(pen.stroke(Role.CARD, 4.5), pen.stroke(Role.BAD, 2))) {
            pen.line(stroke, x - arm, y - arm, x + arm, y + arm);
            pen.line(stroke, x - arm, y + arm, x + arm, y - arm);
        }
    }
}
