package hangtime.draw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Places small labels near the points that they name, without letting them cover one another. */
public final class Tags {
    private static final double HEIGHT = 21;

    private final Pen pen;
    private final List<Area> taken = new ArrayList<>();

    public Tags(Pen pen) {
        this.pen = pen;
    }

    public void keepClearOf(Area area) {
        taken.add(area);
    }

    public void add(String text, double x, double y, Rgb colour) {
        Lettering lettering =
                pen.lettering(Role.INK).coloured(colour).inBold().sized(12.5).centred();
        Area tag = freePlace(x, y, pen.textWidth(text, lettering) + 14);
        taken.add(tag.inset(-2));
        pen.line(
                Stroke.solid(colour, 1),
                x,
                y,
                Math.max(tag.x(), Math.min(x, tag.right())),
                Math.max(tag.y(), Math.min(y, tag.bottom())));
        pen.dot(x, y, 3, colour);
        pen.fill(tag.inset(-1), 7, colour);
        pen.fill(tag, 6, pen.colour(Role.CARD));
        pen.text(text, tag.centreX(), tag.centreY(), lettering);
    }

    /** The nearest free place: above the point if possible, and otherwise further and further to one side. */
    private Area freePlace(double x, double y, double width) {
        Area bounds = pen.area().inset(4);
        List<Area> places = new ArrayList<>();
        for (int row = -2; row < 5; row++) {
            for (int column = -3; column <= 4; column++) {
                double left = x - width / 2 + column * (width / 2 + 14);
                double top = y - HEIGHT - 9 - row * (HEIGHT + 5);
                places.add(new Area(
                        Math.max(bounds.x(), Math.min(left, bounds.right() - width)),
                        Math.max(bounds.y(), Math.min(top, bounds.bottom() - HEIGHT)),
                        width,
                        HEIGHT));
            }
        }
        places.sort(Comparator.comparingDouble(
                place -> Math.hypot(place.centreX() - x - 1, 1.6 * (place.centreY() - (y - HEIGHT)))));
        return places.stream()
                .filter(place -> taken.stream().noneMatch(place::overlaps))
                .findFirst()
                .orElse(places.get(0));
    }
}
