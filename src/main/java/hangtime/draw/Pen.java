package hangtime.draw;

import java.util.ArrayList;
import java.util.List;

/** A surface to draw on, with its origin at the top left. Points come as x, y, x, y and so on. */
public interface Pen {
    Area area();

    Theme theme();

    void fill(Area area, double cornerRadius, Rgb colour);

    void fillGradient(Area area, Rgb top, Rgb bottom);

    void fillOval(double centreX, double centreY, double radiusX, double radiusY, Rgb colour);

    void fillPolygon(Rgb colour, double... points);

    void line(Stroke stroke, double... points);

    /** Stretches a bitmap over an area, with hard-edged pixels, and with no seam between areas that share an edge. */
    void image(Bitmap bitmap, Area area, double opacity);

    /** Draws one line of text with its middle at {@code y}. */
    void text(String text, double x, double y, Lettering lettering);

    double textWidth(String text, Lettering lettering);

    /** Keeps whatever {@code drawing} draws inside an area. */
    void clipped(Area area, Runnable drawing);

    /** A pen that draws frame after frame keeps one placer, so that its labels hold still. */
    default Placer placer() {
        return new Placer();
    }

    /** Clips only if the area is less than the whole surface, because clipping costs a layer on a canvas. */
    default void within(Area part, Runnable drawing) {
        if (part.equals(area())) {
            drawing.run();
        } else {
            clipped(part, drawing);
        }
    }

    default Rgb colour(Role role) {
        return theme().colour(role);
    }

    /** The usual lettering of a scene, in a role's colour. */
    default Lettering lettering(Role role) {
        return lettering(colour(role));
    }

    default Lettering lettering(Rgb colour) {
        return Lettering.usual(colour);
    }

    /** A solid line in a role's colour. */
    default Stroke stroke(Role role, double width) {
        return Stroke.solid(colour(role), width);
    }

    /** As much of a text as fits a width, with an ellipsis if that is not all of it. */
    default String shortened(String text, Lettering lettering, double width) {
        String shown = text;
        for (int kept = text.length() - 1; kept > 0 && textWidth(shown, lettering) > width; kept--) {
            shown = text.substring(0, kept).stripTrailing() + "…";
        }
        return shown;
    }

    /** A text as lines that fit a width, broken between words. */
    default List<String> wrapped(String text, Lettering lettering, double width) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && textWidth(lines.get(last) + " " + word, lettering) <= width) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    default Rgb trailColour(int style) {
        return theme().trail(style).colour();
    }

    default void dot(double centreX, double centreY, double radius, Rgb colour) {
        fillOval(centreX, centreY, radius, radius, colour);
    }

    /** A line with a head on its last point. */
    default void arrow(Stroke stroke, double... points) {
        int last = points.length - 2;
        double tipX = points[last];
        double tipY = points[last + 1];
        double length = Math.hypot(tipX - points[last - 2], tipY - points[last - 1]);
        if (length == 0) {
            return;
        }
        double alongX = (tipX - points[last - 2]) / length;
        double alongY = (tipY - points[last - 1]) / length;
        double head = Math.min(8 + stroke.width(), length);
        double half = 3 + stroke.width();
        double[] shaft = points.clone();
        shaft[last] -= alongX * head;
        shaft[last + 1] -= alongY * head;
        line(stroke, shaft);
        fillPolygon(
                stroke.colour(),
                tipX,
                tipY,
                shaft[last] - alongY * half,
                shaft[last + 1] + alongX * half,
                shaft[last] + alongY * half,
                shaft[last + 1] - alongX * half);
    }

    default void outline(Area area, Stroke stroke) {
        double left = area.x();
        double top = area.y();
        line(stroke, left, top, area.right(), top, area.right(), area.bottom(), left, area.bottom(), left, top);
    }

    /** A plain backing, so that text and graphs can be read over scenery. */
    default void panel(Area area) {
        fill(area.inset(-1), 9, colour(Role.LINE));
        fill(area, 8, colour(Role.CARD));
    }
}
