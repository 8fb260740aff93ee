package hangtime.draw;

/** The objects that get thrown and dropped. */
public final class Sprites {
    private static final Rgb WOOD = Rgb.of(0xDDA15E);
    private static final Rgb DARK_WOOD = Rgb.of(0x7A4A1B);

    private Sprites() {}

    public static void ball(Pen pen, double x, double y, double radius, Rgb colour) {
        pen.dot(x, y, radius + 1.5, pen.colour(Role.CARD));
        pen.dot(x, y, radius, colour);
        pen.fillOval(x - radius * 0.3, y - radius * 0.38, radius * 0.34, radius * 0.26, Rgb.WHITE.faded(0.6));
    }

    public static void crate(Pen pen, Area box) {
        double plank = box.width() * 0.09;
        pen.fill(box, plank, DARK_WOOD);
        pen.fill(box.inset(plank * 0.7), plank * 0.5, WOOD);
        Area inner = box.inset(plank * 2.2);
        Stroke grain = Stroke.solid(DARK_WOOD, plank * 0.55);
        pen.outline(inner, grain);
        pen.line(grain, inner.x(), inner.y(), inner.right(), inner.bottom());
        pen.line(grain, inner.right(), inner.y(), inner.x(), inner.bottom());
    }

    /** A solid piece of a level, in blocks of stone. */
    public static void masonry(Pen pen, Area solid) {
        if (solid.width() <= 0 || solid.height() <= 0) {
            return;
        }
        Rgb stone = pen.colour(Role.PANEL).mixed(Rgb.of(0xA39A8B), pen.theme().isDark() ? 0.18 : 0.3);
        Stroke mortar = Stroke.solid(stone.mixed(pen.colour(Role.INK), 0.1), 1);
        pen.fill(solid, 0, stone);
        int course = 0;
        for (double bottom = solid.bottom(); bottom > Math.max(0, solid.y()); bottom -= 20, course++) {
            double top = Math.max(solid.y(), bottom - 20);
            pen.line(mortar, solid.x(), top, solid.right(), top);
            for (double x = solid.x() + (course % 2 == 0 ? 20 : 40); x < solid.right(); x += 40) {
                pen.line(mortar, x, top, x, bottom);
            }
        }
        pen.outline(solid, Stroke.solid(stone.mixed(pen.colour(Role.INK), 0.45), 1.5));
    }

    /** A shadow on the floor, which shrinks and fades as its owner rises by {@code lift}. */
    public static void shadow(Pen pen, double x, double floorY, double radius, double lift) {
        double nearness = 1 / (1 + Math.max(0, lift) / 120);
        pen.fillOval(x, floorY, radius * (0.5 + nearness / 2), 3, Rgb.BLACK.faded(0.22 * nearness));
    }
}
