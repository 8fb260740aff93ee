package hangtime.draw;

/**
 * A mark in a scene that is no part of the physics: a goal to reach, or a student's prediction.
 *
 * @param from a height for a line or a ceiling, and an x for the rest
 * @param to a wall's height, or the far end of a zone
 */
public record Guide(Shape shape, double from, double to, String label) {
    /** How it is drawn. */
    public enum Shape {
        LINE,
        CEILING,
        WALL,
        ZONE,
        FLAG,
        /** Not drawn. It makes the camera show this x and height, so that the framing gives no answer away. */
        ROOM
    }

    public double furthest() {
        return switch (shape) {
            case LINE, CEILING -> 0;
            case ZONE -> to;
            case WALL, FLAG, ROOM -> from;
        };
    }

    public double highest() {
        return switch (shape) {
            case LINE, CEILING -> from;
            case WALL, ROOM -> to;
            case ZONE, FLAG -> 0;
        };
    }
}
