package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;

/** The jumper's hitbox, in px. */
public record BodySize(double width, double height) {
    public static final BodySize USUAL = new BodySize(32, 48);

    /** The space that it fills with the middle of its lower edge at this place on the screen. */
    public Box at(double x, double y) {
        return new Box(x - width / 2, y - height, x + width / 2, y);
    }

    public Box at(Point feet) {
        return at(feet.x(), -feet.height());
    }
}
