package hangtime.lab.api;

import java.util.List;
import java.util.Locale;

/** The jumper: a box 32 px wide and 48 px high. */
public final class Body {
    /** The y of the floor. Anything higher up has a smaller y. */
    public static final double FLOOR = 500;

    public static final double WIDTH = 32;
    public static final double HEIGHT = 48;

    /** Edges this close are touching, not overlapping. */
    private static final double TOUCHING = 1e-7;

    /** A solid part of the level. A one-way block stops only a fall. */
    public record Block(double left, double top, double right, double bottom, boolean oneWay) {}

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

    private final List<Block> level;

    /** The game makes the body, at rest, and hands it to each step. */
    public Body(double x, double y, List<Block> level) {
        this.x = x;
        this.y = y;
        this.level = level;
        grounded = roomY(1) < TOUCHING;
    }

    /** Moves by the velocity for dt seconds. Whatever is in the way stops it, and grounded is kept up to date. */
    public void move(double dt) {
        double across = roomX(Math.signum(vx));
        if (Math.abs(vx * dt) < across) {
            x += vx * dt;
        } else {
            x += Math.signum(vx) * across;
            vx = 0;
        }
        boolean rising = vy < 0;
        double along = roomY(Math.signum(vy));
        if (Math.abs(vy * dt) < along) {
            y += vy * dt;
        } else {
            y += Math.signum(vy) * along;
            vy = 0;
        }
        grounded = !rising && roomY(1) < TOUCHING;
    }

    /** Whether the body would be inside a wall, a floor or a ceiling if it were moved by this much. */
    public boolean isBlocked(double dx, double dy) {
        return level.stream().anyMatch(block -> !block.oneWay && sharesColumns(block, dx) && sharesRows(block, dy));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "x %.1f, y %.1f, vx %.1f, vy %.1f, grounded %b", x, y, vx, vy, grounded);
    }

    /** How far it can go to the right for a direction of 1, or to the left for -1. */
    private double roomX(double direction) {
        double room = Double.MAX_VALUE;
        for (Block block : level) {
            double gap = direction > 0 ? block.left - (x + WIDTH / 2) : (x - WIDTH / 2) - block.right;
            if (direction != 0 && gap > -TOUCHING && !block.oneWay && sharesRows(block, 0)) {
                room = Math.min(room, Math.max(0, gap));
            }
        }
        return room;
    }

    /** How far it can go down for a direction of 1, or up for -1. */
    private double roomY(double direction) {
        double room = Double.MAX_VALUE;
        for (Block block : level) {
            double gap = direction > 0 ? block.top - y : (y - HEIGHT) - block.bottom;
            if (direction != 0 && gap > -TOUCHING && (direction > 0 || !block.oneWay) && sharesColumns(block, 0)) {
                room = Math.min(room, Math.max(0, gap));
            }
        }
        return room;
    }

    private boolean sharesColumns(Block block, double dx) {
        return x + dx - WIDTH / 2 < block.right - TOUCHING && x + dx + WIDTH / 2 > block.left + TOUCHING;
    }

    private boolean sharesRows(Block block, double dy) {
        return y + dy - HEIGHT < block.bottom - TOUCHING && y + dy > block.top + TOUCHING;
    }
}
