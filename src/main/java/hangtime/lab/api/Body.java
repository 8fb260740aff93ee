package hangtime.lab.api;

import java.util.List;
import java.util.Locale;

/** The jumper: a box that moves through a level of blocks. */
public final class Body {
    /** The y of the floor. Anything higher up has a smaller y. */
    public static final double FLOOR = 500;

    /** The usual size, in px. A game may choose another. */
    public static final double WIDTH = 32;

    public static final double HEIGHT = 48;

    /** Edges this close are touching, not overlapping. It allows for rounding. */
    private static final double TOUCHING = 1e-7;

    /** How far it feels for the ground or a wall, in px. */
    private static final double PROBE = 1;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** A solid part of the level. A one-way block stops only a fall. */
    public record Block(double left, double top, double right, double bottom, boolean oneWay) {}

    /** The size of this body, in px. */
    public final double width;

    public final double height;

    /** The middle of the body, in px from the left wall. */
    public double x;

    /** The feet, in px. It grows downward. */
    public double y;

    /** The velocity in px/s, positive to the right. */
    public double vx;

    /** The velocity in px/s, positive downward. */
    public double vy;

    /** Whether it is standing on something. */
    public boolean grounded;

    /** True for the one step after a spring has launched it. The game has set vy already. */
    public boolean sprung;

    private final List<Block> level;

    /** The game makes the body, at rest, and hands it to each step. */
    public Body(double x, double y, double width, double height, List<Block> level) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.level = level;
        grounded = meets(stopY(1) - y, PROBE);
    }

    /** A body of the usual size. */
    public Body(double x, double y, List<Block> level) {
        this(x, y, WIDTH, HEIGHT, level);
    }

    /** Moves by the velocity for dt seconds. Whatever is in the way stops it, and grounded is kept up to date. */
    public void move(double dt) {
        boolean rising = vy < 0;
        moveX(dt);
        moveY(dt);
        // A body that was put on the floor by hand stands there too.
        grounded = grounded || (!rising && meets(stopY(1) - y, 0));
    }

    /** The sideways half of a move. It looks along the whole way, so no speed can skip a thin wall. */
    public void moveX(double dt) {
        double stop = stopX(vx);
        if (meets(stop - x, vx * dt)) {
            x = stop;
            vx = 0;
        } else {
            x += vx * dt;
        }
    }

    /** The other half, up or down. A fall that is stopped grounds it, until it rises or runs off an edge. */
    public void moveY(double dt) {
        double stop = stopY(vy);
        if (meets(stop - y, vy * dt)) {
            grounded = vy > 0;
            y = stop;
            vy = 0;
        } else {
            y += vy * dt;
            grounded = grounded && vy >= 0 && meets(stopY(1) - y, PROBE);
        }
    }

    /** Whether the body would be inside a wall, a floor or a ceiling if it were moved by this much. */
    public boolean isBlocked(double dx, double dy) {
        return level.stream().anyMatch(block -> !block.oneWay && sharesColumns(block, dx) && sharesRows(block, dy));
    }

    /** Whether there is a wall within 1 px, on the right for a side of 1 and on the left for -1. */
    public boolean hasWall(double side) {
        return meets(stopX(side) - x, PROBE);
    }

    /**
     * The smallest change of x that lets it rise this far without hitting its head, going no further to the left or the
     * right than is allowed. It is 0 if the way up is clear already, or if no such shift would clear it.
     */
    public double shiftToClear(double rise, double mostLeft, double mostRight) {
        double left = distanceToClear(-1, rise, mostLeft);
        double right = distanceToClear(1, rise, mostRight);
        if (left < right) {
            return -left;
        }
        return right == NEVER ? 0 : right;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "x %.1f, y %.1f, vx %.1f, vy %.1f, grounded %b", x, y, vx, vy, grounded);
    }

    /** Whether a move is long enough to close a gap. */
    private static boolean meets(double gap, double move) {
        return Math.abs(gap) < NEVER && Math.abs(gap) <= Math.abs(move) + TOUCHING;
    }

    /** The x at which a wall would stop it, going right for a positive direction and left for a negative one. */
    private double stopX(double direction) {
        double nearest = NEVER;
        for (Block block : level) {
            if (!block.oneWay && sharesRows(block, 0)) {
                double stop = direction > 0 ? block.left - width / 2 : block.right + width / 2;
                nearest = isAhead(stop - x, direction) && Math.abs(stop - x) < Math.abs(nearest - x) ? stop : nearest;
            }
        }
        return nearest;
    }

    /** The y at which a block would stop it, going down for a positive direction and up for a negative one. */
    private double stopY(double direction) {
        double nearest = NEVER;
        for (Block block : level) {
            if ((direction > 0 || !block.oneWay) && sharesColumns(block, 0)) {
                double stop = direction > 0 ? block.top : block.bottom + height;
                nearest = isAhead(stop - y, direction) && Math.abs(stop - y) < Math.abs(nearest - y) ? stop : nearest;
            }
        }
        return nearest;
    }

    private static boolean isAhead(double gap, double direction) {
        return direction != 0 && gap * Math.signum(direction) >= -TOUCHING;
    }

    /** Steps past one block overhead after another, until none is left or it has gone too far. */
    private double distanceToClear(int side, double rise, double most) {
        double distance = 0;
        while (distance <= most + TOUCHING) {
            double past = distance;
            for (Block block : level) {
                double gap = (y - height) - block.bottom;
                if (!block.oneWay && isAhead(gap, 1) && meets(gap, rise) && sharesColumns(block, side * distance)) {
                    past = Math.max(past, side > 0 ? block.right - (x - width / 2) : (x + width / 2) - block.left);
                }
            }
            if (past == distance) {
                return distance > Math.abs(stopX(side) - x) + TOUCHING ? NEVER : distance;
            }
            distance = past;
        }
        return NEVER;
    }

    private boolean sharesColumns(Block block, double dx) {
        return x + dx - width / 2 < block.right - TOUCHING && x + dx + width / 2 > block.left + TOUCHING;
    }

    private boolean sharesRows(Block block, double dy) {
        return y + dy - height < block.bottom - TOUCHING && y + dy > block.top + TOUCHING;
    }
}
