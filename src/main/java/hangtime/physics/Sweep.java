package hangtime.physics;

/** All that a box passes through in one step, which takes it along x and then along y. */
public record Sweep(Box from, Box to) {
    public Box bounds() {
        return from.joined(to);
    }

    /** How far the box has gone when it first overlaps a target. It is infinite if it never does. */
    public double distanceTo(Box target) {
        double dx = to.left() - from.left();
        Box corner = from.moved(dx, 0);
        if (from.joined(corner).overlaps(target)) {
            return Math.max(0, dx > 0 ? target.left() - from.right() : from.left() - target.right());
        }
        if (corner.joined(to).overlaps(target)) {
            double gap = to.top() > from.top() ? target.top() - from.bottom() : from.top() - target.bottom();
            return Math.abs(dx) + Math.max(0, gap);
        }
        return Double.POSITIVE_INFINITY;
    }
}
