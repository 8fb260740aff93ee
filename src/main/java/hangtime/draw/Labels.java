package hangtime.draw;

import static hangtime.physics.Limits.clamp;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Places small labels near the points that they name, without letting them cover one another. */
public final class Labels {
    private static final double HEIGHT = 21;
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** Places to try, nearest first, in half-widths to the right and rows up. */
    private static final int[][] OFFSETS = {
        {0, 0}, {0, 1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, -1}, {0, 2}, {2, 0}, {2, -1}, {2, 1},
        {-2, 0}, {-2, -1}, {1, 2}, {0, -2}, {3, 0}, {3, -1}, {3, 1}, {2, 2}, {0, 3}, {4, 0}, {4, -1}, {-3, 0}, {2, -2},
        {-2, -2}, {0, 4}
    };

    private final Pen pen;
    private final List<Area> taken = new ArrayList<>();

    public Labels(Pen pen) {
        this.pen = pen;
    }

    public void keepClearOf(Area area) {
        taken.add(area);
    }

    /** Adds a label above a point, or as near to that as there is room. */
    public void add(String text, double x, double y, Rgb colour) {
        Area tag = paint(text, x, y - HEIGHT / 2 - 9, 0, colour);
        pen.line(Stroke.solid(colour, 1), x, y, clamp(x, tag.x(), tag.right()), clamp(y, tag.y(), tag.bottom()));
        pen.dot(x, y, 3, colour);
    }

    /** Adds a label to the right of a point for a side of 1, and to its left for -1. */
    public void beside(String text, double x, double y, int side, Rgb colour) {
        paint(text, x, y, side, colour);
    }

    private Area paint(String text, double x, double y, int side, Rgb colour) {
        Lettering lettering = pen.lettering(colour).inBold().sized(12.5).centred();
        // Measured as if every digit were a zero, a label keeps its size while its number runs.
        double width = pen.textWidth(DIGIT.matcher(text).replaceAll("0"), lettering) + 14;
        Area tag = freePlace(x + side * (width / 2 + 10), y, width);
        taken.add(tag.inset(-2));
        pen.fill(tag.inset(-1), 7, colour);
        pen.fill(tag, 6, pen.colour(Role.CARD));
        pen.text(text, tag.centreX(), tag.centreY(), lettering);
        return tag;
    }

    /** The free place whose middle is nearest to this point. */
    private Area freePlace(double x, double y, double width) {
        Area bounds = pen.area().inset(4);
        Area wanted = null;
        for (int[] offset : OFFSETS) {
            double left = x - width / 2 + offset[0] * (width / 2 + 14);
            double top = y - HEIGHT / 2 - offset[1] * (HEIGHT + 5);
            Area place = new Area(
                    clamp(left, bounds.x(), bounds.right() - width),
                    clamp(top, bounds.y(), bounds.bottom() - HEIGHT),
                    width,
                    HEIGHT);
            wanted = wanted == null ? place : wanted;
            if (taken.stream().noneMatch(place::overlaps)) {
                return place;
            }
        }
        return requireNonNull(wanted);
    }
}
