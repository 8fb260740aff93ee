package hangtime.study.studio;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.draw.Polyline;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Stroke;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.game.Brush;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.Tally;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.LevelPainter;
import hangtime.sims.jumper.PieceArt;
import hangtime.sims.jumper.Poses;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Draws a level that is being painted: its grid, the jump's arc, and the brush under the cursor. */
public record BoardPainter(Pen pen, Camera camera, PaintPresenter paint, TileLevel level) {
    private static final Mascot STANDING = new Mascot(1, 1, 1, 0, Mascot.Face.CALM);
    /** A grid of cells smaller than this on the surface would hide the level. */
    private static final double SMALLEST_RULED = 9;

    /** A brush's picture, which is what it paints. */
    public static void paintBrush(Pen pen, Brush brush, Area cell) {
        switch (brush) {
            case SOLID, PLATFORM -> {
                TileLevel sample = (TileLevel) LevelText.read(brush == Brush.SOLID ? "S|#" : "S|=");
                double lower = brush == Brush.SOLID ? 0 : cell.height() / 3;
                Camera close = new Camera(cell.x(), cell.bottom() + lower, cell.width() / LevelText.TILE);
                new LevelPainter(pen, close, cell.moved(0, lower), Settings.DEFAULTS).paintTiles(sample);
            }
            case SPIKES, COIN, SPRING, CHECKPOINT ->
                PieceArt.paint(pen, brush.piece().orElseThrow(), cell, brush == Brush.CHECKPOINT);
            case START -> STANDING.paint(pen, cell.centreX(), cell.bottom(), cell.height() / BodySize.USUAL.height());
            case GOAL -> PieceArt.paintGoal(pen, cell, false);
            case ERASE -> {
                Area cross = cell.inset(cell.width() / 4);
                Stroke stroke = pen.stroke(Role.BAD, cell.width() / 9);
                pen.line(stroke, cross.x(), cross.y(), cross.right(), cross.bottom());
                pen.line(stroke, cross.x(), cross.bottom(), cross.right(), cross.y());
            }
        }
    }

    public void paintLevel() {
        LevelPainter painter = new LevelPainter(pen, camera, pen.area(), paint.settings());
        painter.paint();
        paintGrid();
        painter.paintPieces(Tally.atTheStartOf(level));
        Poses.paint(pen, camera, STANDING, paint.body(), level.start());
    }

    /** The line of the feet, with the body's outline at its top and its end to show the room that it needs. */
    public void paintArc() {
        List<Point> arc = paint.arc();
        if (arc.size() < 2) {
            return;
        }
        Polyline line = new Polyline();
        arc.forEach(point -> line.add(camera.x(point.x()), camera.y(point.height())));
        Rgb colour = pen.colour(Role.WARM);
        pen.line(Stroke.solid(pen.colour(Role.CARD).faded(0.6), 4.5), line.points());
        pen.line(Stroke.dashed(colour, 2), line.points());
        pen.dot(camera.x(arc.get(0).x()), camera.y(arc.get(0).height()), 4.5, colour);
        Point top = Collections.max(arc, Comparator.comparingDouble(Point::height));
        for (Point place : List.of(top, arc.get(arc.size() - 1))) {
            Area body = camera.onSurface(paint.body().at(place));
            pen.fill(body, body.width() / 3, Mascot.FUR.faded(0.35));
        }
    }

    public void paintCursor() {
        Area cell = camera.onSurface(level.solids().boxOf(paint.cursor()));
        if (!paint.isDragging()) {
            pen.fill(cell, 0, pen.colour(Role.CARD).faded(0.55));
            paintBrush(pen, paint.brush(), cell.inset(cell.width() / 6));
        }
        pen.outline(cell, pen.stroke(Role.ACCENT, 2.5));
    }

    private void paintGrid() {
        Area whole = camera.onSurface(level.bounds(0));
        Stroke faint = Stroke.solid(pen.colour(Role.INK).faded(0.1), 1);
        double right = Math.min(whole.right(), pen.area().right());
        double bottom = Math.min(whole.bottom(), pen.area().bottom());
        double width = level.solids().cellWidth() * camera.zoom();
        double height = level.solids().cellHeight() * camera.zoom();
        if (Math.min(width, height) < SMALLEST_RULED) {
            return;
        }
        for (double x = whole.x() < 0 ? whole.x() % width : whole.x(); x < right; x += width) {
            pen.line(faint, x, Math.max(0, whole.y()), x, bottom);
        }
        for (double y = whole.y() < 0 ? whole.y() % height : whole.y(); y < bottom; y += height) {
            pen.line(faint, Math.max(0, whole.x()), y, right, y);
        }
    }
}
