package hangtime.draw;

/** A rectangle on a pen's surface. */
public record Area(double x, double y, double width, double height) {
    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public Area inset(double left, double top, double right, double bottom) {
        return new Area(x + left, y + top, width - left - right, height - top - bottom);
    }

    public Area inset(double margin) {
        return inset(margin, margin, margin, margin);
    }

    /** One of {@code count} equal columns. */
    public Area column(int index, int count) {
        return new Area(x + width * index / count, y, width / count, height);
    }

    /** With each edge on the nearest pixel, where a unit is {@code pixelsPerUnit} pixels long. */
    public Area snapped(double pixelsPerUnit) {
        double left = snap(x, pixelsPerUnit);
        double top = snap(y, pixelsPerUnit);
        return new Area(left, top, snap(right(), pixelsPerUnit) - left, snap(bottom(), pixelsPerUnit) - top);
    }

    private static double snap(double position, double pixelsPerUnit) {
        // Just off a half, so that two areas that share an edge there agree on it despite rounding.
        return Math.floor(position * pixelsPerUnit + 0.5001) / pixelsPerUnit;
    }

    public boolean overlaps(Area other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
    }
}
