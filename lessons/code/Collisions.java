/** Runs and jumps through a level made of tiles, and reports where it has got to. */
public class Collisions {
    static final double GRAVITY = 1750; // px/s gained each second
    static final double JUMP_SPEED = 700; // px/s
    static final double MAX_FALL = 900; // px/s
    static final double FALL_MULTIPLIER = 1.6;
    static final double RUN_SPEED = 260; // px/s
    static final double DT = 1.0 / 120; // seconds in one step
    static final double HALF_WIDTH = 16; // of the hitbox, in px
    static final double TALL = 48; // the hitbox's height, in px
    static final int TILE = 32; // px

    static final String[] LEVEL = {
        ".........................",
        ".........................",
        ".........................",
        ".........................",
        "...........####..........",
        ".........................",
        "..................#######",
        "......##..........#######",
        "......##..........#######",
    };
    static final double FLOOR = LEVEL.length * TILE; // the floor's y

    static double x = 48; // the middle of the body
    static double y = FLOOR; // the feet, growing downward
    static double vx = 0; // velocity, positive to the right
    static double vy = 0; // velocity, positive when falling
    static boolean grounded = true;

    /** One square of the level, which knows where its four edges are. */
    static class Tile {
        final double left;
        final double right;
        final double top;
        final double bottom;

        Tile(int column, int row) {
            left = column * TILE;
            right = left + TILE;
            top = row * TILE;
            bottom = top + TILE;
        }
    }

    /** Everything outside the level is solid, which gives it walls, a floor and a ceiling. */
    static boolean isSolid(int column, int row) {
        if (row < 0 || row >= LEVEL.length || column < 0 || column >= LEVEL[row].length()) {
            return true;
        }
        return LEVEL[row].charAt(column) == '#';
    }

    // part: tiles
    static Tile hitAt(double x, double y) {
        int firstCol = (int) Math.floor((x - HALF_WIDTH) / TILE);
        int firstRow = (int) Math.floor((y - TALL) / TILE);
        double right = x + HALF_WIDTH;
        for (int row = firstRow; row * TILE < y; row++) {
            for (int col = firstCol; col * TILE < right; col++) {
                if (isSolid(col, row)) {
                    return new Tile(col, row);
                }
            }
        }
        return null; // nothing in the way
    }
    // end: tiles

    static void moveAcross() {
        // part: across
        double dx = vx * DT;
        Tile wall = hitAt(x + dx, y); // where it will be
        if (wall == null) {
            x += dx;
        } else if (dx > 0) {
            x = wall.left - HALF_WIDTH;
            vx = 0;
        } else {
            x = wall.right + HALF_WIDTH;
            vx = 0;
        }
        // end: across
    }

    static void moveUpOrDown() {
        // part: up-or-down
        double dy = vy * DT;
        Tile hit = hitAt(x, y + dy);
        if (hit == null) {
            y += dy;
        } else if (dy > 0) { // a floor
            y = hit.top;
            vy = 0;
            grounded = true;
        } else { // a ceiling
            y = hit.bottom + TALL;
            vy = 0;
        }
        // end: up-or-down

        // part: probe
        if (hitAt(x, y + 1) == null) { // nothing underfoot
            grounded = false;
        }
        // end: probe
    }

    static void step(int direction, boolean jumpPressed) {
        if (jumpPressed && grounded) {
            vy = -JUMP_SPEED;
            grounded = false;
        }
        vx = direction * RUN_SPEED;
        double gravity = GRAVITY;
        if (vy > 0) { // falling
            gravity *= FALL_MULTIPLIER;
        }
        vy = Math.min(vy + gravity * DT, MAX_FALL);
        moveAcross();
        moveUpOrDown();
    }

    public static void main(String[] args) {
        for (int i = 0; i < 432; i++) {
            step(1, i == 108 || i == 228 || i == 336);
            if ((i + 1) % 12 == 0) {
                System.out.printf("step %d: x = %.1f, height %.1f px, grounded %b%n", i + 1, x, FLOOR - y, grounded);
            }
        }
    }
}
