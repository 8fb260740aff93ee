package hangtime.draw;

/** Draws a challenge's goals and a student's marker in a scene. */
final class Guides {
    private Guides() {}

    static void paint(Pen pen, Camera camera, Area view, Guide guide, Labels labels) {
        double left = view.x() + Math.min(Rulers.MARGIN + 20, view.width() * 0.4);
        double floor = camera.y(0);
        switch (guide.shape()) {
            case LINE -> {
                double y = camera.y(guide.from());
                pen.line(Stroke.dashed(pen.colour(Role.GOOD), 2.5), left, y, view.right(), y);
                label(pen, guide, left + 4, y + 13, Role.GOOD, labels);
            }
            case CEILING -> {
                double y = camera.y(guide.from());
                Rgb red = pen.colour(Role.BAD);
                pen.line(Stroke.solid(red, 2), left, y, view.right(), y);
                for (double x = left; x < view.right(); x += 14) {
                    pen.line(Stroke.solid(red.faded(0.45), 1.5), x, y, x + 8, y - 8);
                }
                label(pen, guide, left + 4, y - 20, Role.BAD, labels);
            }
            case WALL -> {
                double top = camera.y(guide.to());
                Sprites.masonry(pen, new Area(camera.x(guide.from()) - 6, top, 12, floor - top));
                label(pen, guide, camera.x(guide.from()) + 12, (top + floor) / 2, Role.INK, labels);
            }
            case ZONE -> {
                double from = camera.x(guide.from());
                double width = Math.max(3, camera.x(guide.to()) - from);
                pen.fill(new Area(from, floor - 4, width, 8), 3, pen.colour(Role.GOOD));
                label(pen, guide, camera.x(guide.to()) + 6, floor - 14, Role.GOOD, labels);
            }
            case FLAG -> {
                double x = camera.x(guide.from());
                pen.line(pen.stroke(Role.GOOD, 2.5), x, floor, x, floor - 58);
                pen.fillPolygon(pen.colour(Role.GOOD), x, floor - 58, x + 26, floor - 48, x, floor - 38);
                label(pen, guide, x + 30, floor - 48, Role.GOOD, labels);
            }
            case ROOM -> {}
        }
    }

    private static void label(Pen pen, Guide guide, double x, double y, Role role, Labels labels) {
        Lettering lettering = pen.lettering(role).inBold();
        Area backing = new Area(x, y - 10, pen.textWidth(guide.label(), lettering) + 10, 20);
        pen.fill(backing, 5, pen.colour(Role.CARD).faded(0.85));
        pen.text(guide.label(), x + 5, y, lettering);
        labels.keepClearOf(backing);
    }
}
