package hangtime.draw;

import hangtime.text.Scale;
import hangtime.text.Unit;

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
        double spacing = roundSpacing(40 / camera.zoom());
        long lowest =
                Math.max(1, (long) Math.ceil(camera.toWorld(0, area.bottom()).height() / spacing));
        for (long mark = lowest; camera.y(mark * spacing) > area.y() + 10; mark++) {
            double y = camera.y(mark * spacing);
            double end = area.x() + 8 + label(pen, mark * spacing, scale, area.x() + 8, y);
            pen.line(pen.stroke(Role.INK, 1).faded(0.12), end + 6, y, area.right(), y);
        }
    }

    public static void distances(Pen pen, Camera camera, Area area, Scale scale) {
        double spacing = roundSpacing(125 / camera.zoom());
        double floor = camera.y(0);
        long first = (long) Math.ceil(camera.toWorld(area.x() + 20, 0).x() / spacing);
        for (long mark = first; camera.x(mark * spacing) < area.right() - 100; mark++) {
            double x = camera.x(mark * spacing);
            pen.line(pen.stroke(Role.INK, 1).faded(0.5), x, floor, x, floor + 24);
            label(pen, mark * spacing, scale, x + 5, floor + 19);
        }
    }

    /** Writes a length on the chosen scale, then in metres if that was pixels, and returns the width that took. */
    private static double label(Pen pen, double length, Scale scale, double x, double y) {
        String chosen = Unit.LENGTH.format(length, scale);
        String other = Unit.LENGTH.format(length, Scale.METRES);
        Lettering strong = pen.lettering(Role.INK).sized(12);
        Lettering quiet = pen.lettering(Role.MUTED).sized(11);
        double gap = pen.textWidth(chosen, strong) + 6;
        pen.text(chosen, x, y, strong);
        if (scale == Scale.METRES) {
            return pen.textWidth(chosen, strong);
        }
        pen.text(other, x + gap, y, quiet);
        return gap + pen.textWidth(other, quiet);
    }
}
