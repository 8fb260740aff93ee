package hangtime.study.studio;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.engine.Point;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import org.jspecify.annotations.Nullable;

/** The part of a level that the painter shows. It never strays off the level. */
public final class BoardWindow {
    /** The sizes of a cell on the surface: the least and the most of all, and the least that it opens at. */
    private static final double SMALLEST = 4;

    private static final double LARGEST = 72;
    private static final double COMFORTABLE = 20;
    private static final double MARGIN = 6;

    private Area area = new Area(0, 0, 1, 1);
    private @Nullable TileLevel level;
    /** What the student has zoomed to, or 0 while it follows the size of the level. */
    private double chosenZoom;
    /** The place in the world that is in the middle. */
    private Point centre = new Point(0, 0);

    /** Says what is being shown, and in what. */
    public void fit(TileLevel shown, Area surface) {
        level = shown;
        area = surface;
    }

    /** Goes back to the usual zoom, at a place. */
    public void reset(Point place) {
        chosenZoom = 0;
        centre = place;
    }

    public Camera camera() {
        Point middle = middle();
        return new Camera(
                Math.rint(area.centreX() - middle.x() * zoom()),
                Math.rint(area.centreY() + middle.height() * zoom()),
                zoom());
    }

    /** Moves the level by a distance on the surface. */
    public void pan(double right, double down) {
        centre = new Point(middle().x() - right / zoom(), middle().height() + down / zoom());
    }

    /** Zooms about a point of the surface, which keeps its place. */
    public void zoomBy(double factor, double x, double y) {
        Point fixed = camera().toWorld(x, y);
        chosenZoom = clamp(
                zoom() * factor,
                Math.min(Math.max(whole(), SMALLEST / cell()), COMFORTABLE / cell()),
                LARGEST / cell());
        pan(x - camera().x(fixed.x()), y - camera().y(fixed.height()));
    }

    /** Pans just far enough to show a part of the world. */
    public void reveal(Box box) {
        Area part = camera().onSurface(box).inset(-MARGIN);
        pan(
                Math.max(0, area.x() - part.x()) - Math.max(0, part.right() - area.right()),
                Math.max(0, area.y() - part.y()) - Math.max(0, part.bottom() - area.bottom()));
    }

    /** How much of the level's width is out of sight, on the surface. */
    public double hiddenWidth() {
        return Math.max(0, width() * zoom() + 2 * MARGIN - area.width());
    }

    public double hiddenHeight() {
        return Math.max(0, height() * zoom() + 2 * MARGIN - area.height());
    }

    /** How much of that is to the left. */
    public double hiddenLeft() {
        return hiddenWidth() / 2 + (middle().x() - width() / 2) * zoom();
    }

    public double hiddenAbove() {
        return hiddenHeight() / 2 - (middle().height() - height() / 2) * zoom();
    }

    private Point middle() {
        double across = hiddenWidth() / 2 / zoom();
        double up = hiddenHeight() / 2 / zoom();
        return new Point(
                clamp(centre.x(), width() / 2 - across, width() / 2 + across),
                clamp(centre.height(), height() / 2 - up, height() / 2 + up));
    }

    private double zoom() {
        return chosenZoom > 0 ? chosenZoom : clamp(whole(), COMFORTABLE / cell(), LARGEST / cell());
    }

    /** The zoom at which all of the level just shows. */
    private double whole() {
        return Math.min((area.width() - 2 * MARGIN) / width(), (area.height() - 2 * MARGIN) / height());
    }

    private double cell() {
        return level == null ? 1 : level.solids().cellWidth();
    }

    private double width() {
        return level == null ? 1 : level.width();
    }

    private double height() {
        return level == null ? 1 : level.top(0);
    }
}
