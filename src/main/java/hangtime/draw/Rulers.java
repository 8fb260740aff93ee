package hangtime.draw;

import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.List;

/** Measuring marks along the side and floor of a scene, in metres, or in pixels with the metres beside them. */
public final class Rulers {
    /** The room to leave on the left for the height ruler's labels. */
    public static final double MARGIN = 104;

    private Rulers() {}

    /** The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least {@code least}. */
    public static double roundSpacing(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    public static void heights(Pen pen, Camera camera, Area area, Scale scale) {
        heightMarks(camera, area).forEach(height -> heightMark(pen, camera, area, scale, height));
    }

    /** Keeps labels off the numbers that {@link #heights} writes. */
    public static void keepHeightsClear(Labels labels, Camera camera, Area area, Scale scale) {
        heightMarks(camera, area).forEach(height -> labels.keepClearOf(numberAt(camera, area, scale, height)));
    }

    /** For a ruler that scrolls. Labels would be for ever dodging its numbers, so the numbers give way instead. */
    public static void passingHeights(Pen pen, Camera camera, Area area, Scale scale, Labels labels) {
        for (double height : heightMarks(camera, area)) {
            Area number = numberAt(camera, area, scale, height);
            pen.line(grid(pen), number.right(), number.centreY(), area.right(), number.centreY());
            labels.ifClear(
                    number,
                    () -> label(pen, height, scale, isInBothUnits(area, scale), area.x() + 8, number.centreY()));
        }
    }

    private static void heightMark(Pen pen, Camera camera, Area area, Scale scale, double height) {
        double y = camera.y(height);
        Area number = numberAt(camera, area, scale, height);
        // A trail or the edge of a ledge may pass behind the number.
        pen.fill(number, 4, pen.colour(Role.CARD).faded(0.72));
        label(pen, height, scale, isInBothUnits(area, scale), area.x() + 8, y);
        pen.line(grid(pen), number.right(), y, area.right(), y);
    }

    private static Area numberAt(Camera camera, Area area, Scale scale, double height) {
        Lettering any = Lettering.usual(Rgb.BLACK).sized(12);
        double width = any.roughWidth(Unit.LENGTH.format(height, scale))
                + (isInBothUnits(area, scale) ? any.roughWidth(" " + Unit.LENGTH.format(height, Scale.METRES)) : 0);
        return new Area(area.x() + 4, camera.y(height) - 8, width + 6, 16);
    }

    private static Stroke grid(Pen pen) {
        return pen.stroke(Role.INK, 1).faded(0.12);
    }

    /** Keeps labels off the ground, where {@link #distances} writes its numbers. */
    public static void keepDistancesClear(Labels labels, Camera camera, Area area) {
        labels.keepClearOf(new Area(area.x(), camera.y(0) + 11, area.width(), 17));
    }

    private static List<Double> heightMarks(Camera camera, Area area) {
        double spacing = roundSpacing(40 / camera.zoom());
        long lowest = Math.max(1, (long)
                Math.ceil(camera.toWorld(0, area.bottom() - 8).height() / spacing));
        List<Double> marks = new ArrayList<>();
        for (long mark = lowest; camera.y(mark * spacing) > area.y() + 10; mark++) {
            marks.add(mark * spacing);
        }
        return marks;
    }

    private static boolean isInBothUnits(Area area, Scale scale) {
        return scale != Scale.METRES && area.width() > 3 * MARGIN;
    }

    public static void distances(Pen pen, Camera camera, Area area, Scale scale) {
        boolean inBoth = isInBothUnits(area, scale);
        double width = inBoth ? 100 : 56;
        double spacing = roundSpacing((width + 10) / camera.zoom());
        double floor = camera.y(0);
        long first = (long) Math.ceil(camera.toWorld(area.x() + 20, 0).x() / spacing);
        for (long mark = first; camera.x(mark * spacing) < area.right() - width && floor + 26 < area.bottom(); mark++) {
            double x = camera.x(mark * spacing);
            pen.line(pen.stroke(Role.INK, 1).faded(0.5), x, floor, x, floor + 24);
            label(pen, mark * spacing, scale, inBoth, x + 5, floor + 19);
        }
    }

    private static void label(Pen pen, double length, Scale scale, boolean inMetresToo, double x, double y) {
        String chosen = Unit.LENGTH.format(length, scale);
        Lettering strong = pen.lettering(Role.INK).sized(12);
        pen.text(chosen, x, y, strong);
        if (inMetresToo) {
            pen.text(
                    Unit.LENGTH.format(length, Scale.METRES),
                    x + pen.textWidth(chosen, strong) + 6,
                    y,
                    pen.lettering(Role.MUTED).sized(11));
        }
    }
}
