package hangtime.io.tiled;

import hangtime.physics.Box;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.StringTokenizer;

/** An object's shape as straight edges, in pixels. A point has one corner. */
final class Outline {
    private static final int ELLIPSE_CORNERS = 12;
    /** Lines drawn by hand miss by a pixel or two. */
    private static final double NEARLY = 2;

    private final double[] points;
    private final boolean closed;

    private Outline(double[] points, boolean closed) {
        this.points = points;
        this.closed = closed;
    }

    static Outline of(Box box) {
        return new Outline(
                new double[] {
                    box.left(), box.top(), box.right(), box.top(), box.right(), box.bottom(), box.left(), box.bottom()
                },
                true);
    }

    /** The shape of an object that is not a tile, before it is turned and moved to its place. */
    static Outline of(Element object) {
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        if (object.has("polygon") || object.has("polyline")) {
            double[] points = points(object, object.text(object.has("polygon") ? "polygon" : "polyline"));
            int last = points.length - 2;
            boolean loop = Math.hypot(points[last] - points[0], points[last + 1] - points[1]) <= NEARLY;
            return new Outline(points, last >= 4 && (object.has("polygon") || loop));
        } else if (width == 0 || height == 0 || object.flag("point", false)) {
            // A rectangle with no area is a slip of the mouse, or a marker.
            return new Outline(new double[] {width / 2, height}, false);
        } else if (!object.flag("ellipse", false)) {
            return of(new Box(0, 0, width, height));
        }
        double[] points = new double[2 * ELLIPSE_CORNERS];
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            points[2 * i] = width / 2 * (1 + StrictMath.cos(2 * Math.PI * i / ELLIPSE_CORNERS));
            points[2 * i + 1] = height / 2 * (1 + StrictMath.sin(2 * Math.PI * i / ELLIPSE_CORNERS));
        }
        return new Outline(points, true);
    }

    /** From an object's own pixels to those of its layer or tile. */
    static AffineTransform placeOf(Element object) {
        AffineTransform place = AffineTransform.getTranslateInstance(object.number("x", 0), object.number("y", 0));
        place.rotate(Math.toRadians(object.number("rotation", 0)));
        return place;
    }

    private static double[] points(Element object, String text) {
        StringTokenizer numbers = new StringTokenizer(text, ", \t\r\n");
        int count = numbers.countTokens();
        if (count > 2 * Limits.CORNERS_IN_A_SHAPE) {
            throw object.error(Limits.TOO_MANY_CORNERS);
        }
        double[] points = new double[count];
        try {
            Arrays.setAll(points, any -> Double.parseDouble(numbers.nextToken()));
            if (count > 0 && count % 2 == 0 && Arrays.stream(points).allMatch(Double::isFinite)) {
                return points;
            }
        } catch (NumberFormatException notANumber) {
            // It gets the same message as an odd count.
        }
        throw object.error("This shape's points must be pairs of numbers, not " + Element.quoted(text) + ".");
    }

    /** No corner ends up further away than any map reaches, so that all arithmetic on it stays finite. */
    Outline moved(AffineTransform transform) {
        double[] moved = new double[points.length];
        transform.transform(points, 0, moved, 0, corners());
        Arrays.setAll(moved, i -> Double.isNaN(moved[i]) ? 0 : Math.max(-1e13, Math.min(1e13, moved[i])));
        return new Outline(moved, closed);
    }

    int corners() {
        return points.length / 2;
    }

    /** Edge {@code i} runs from corner {@code i} to the next. */
    int edges() {
        return closed ? corners() : corners() - 1;
    }

    double x(int corner) {
        return points[2 * (corner % corners())];
    }

    double y(int corner) {
        return points[2 * (corner % corners()) + 1];
    }

    boolean isClosed() {
        return closed;
    }

    boolean isPoint() {
        return corners() == 1;
    }

    Box bounds() {
        Box bounds = new Box(x(0), y(0), x(0), y(0));
        for (int i = 1; i < corners(); i++) {
            bounds = bounds.joined(new Box(x(i), y(i), x(i), y(i)));
        }
        return bounds;
    }

    /** Whether it is an upright rectangle. */
    boolean isBox() {
        return closed && corners() == 4 && slant() < 0.01;
    }

    /** How far its edges go, in all, along whichever of across and down each goes less. */
    double slant() {
        double slant = 0;
        for (int i = 0; i < edges(); i++) {
            slant += Math.min(Math.abs(x(i + 1) - x(i)), Math.abs(y(i + 1) - y(i)));
        }
        return slant;
    }

    /** The furthest that one of its level or upright edges is from a line of a grid. */
    double offGrid(double cellWidth, double cellHeight) {
        double furthest = 0;
        for (int i = 0; i < edges(); i++) {
            double across = Math.abs(x(i + 1) - x(i));
            double down = Math.abs(y(i + 1) - y(i));
            if (down <= NEARLY && across > 2 * down) {
                furthest = Math.max(furthest, Math.abs(Math.IEEEremainder(y(i), cellHeight)));
            } else if (across <= NEARLY && down > 2 * across) {
                furthest = Math.max(furthest, Math.abs(Math.IEEEremainder(x(i), cellWidth)));
            }
        }
        return furthest;
    }
}
