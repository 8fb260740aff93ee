package hangtime.physics;

import java.util.Arrays;
import java.util.Optional;

/** Places to throw a ball, with their surface gravity in px/s² at 100 px to the metre. */
public enum World {
    EARTH("Earth", 980),
    MOON("Moon", 162),
    MARS("Mars", 371),
    VENUS("Venus", 887),
    JUPITER("Jupiter", 2479),
    PLUTO("Pluto", 62),
    SPACE("Space", 0);

    private final String label;
    private final double gravity;

    World(String label, double gravity) {
        this.label = label;
        this.gravity = gravity;
    }

    public static Optional<World> withGravity(double gravity) {
        return Arrays.stream(values()).filter(world -> world.gravity == gravity).findFirst();
    }

    public String label() {
        return label;
    }

    public double gravity() {
        return gravity;
    }
}
