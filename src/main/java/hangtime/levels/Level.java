package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import java.util.List;
import java.util.Optional;

/** A place to play in. Its floor is at height 0 and its left wall at x = 0. */
public sealed interface Level permits Room, TileLevel {
    /** Where the middle of the jumper's feet is at the start. */
    Point start();

    double width();

    /** The height of the ceiling, given the {@code ceiling} setting, which a level with a top of its own ignores. */
    double top(double ceiling);

    /** Throws a {@link hangtime.text.ConflictException} unless a body of this size can begin here. */
    void requireRoomToStart(BodySize size, double ceiling);

    /** The space between the four walls. */
    default Box bounds(double ceiling) {
        return new Box(0, -top(ceiling), width(), 0);
    }

    /** What stands between the four walls, and stops a body from every side. */
    Terrain solids();

    /** What stops a body only as it falls onto it. */
    default Terrain platforms() {
        return Terrain.NONE;
    }

    default Optional<Box> goal() {
        return Optional.empty();
    }

    /** The solids, with the floor, the ceiling and the two side walls. */
    default Terrain walls(double ceiling) {
        // Thick enough that nothing, however faulty, gets out the other side.
        double rock = 1e9;
        double width = width();
        double top = top(ceiling);
        List<Box> outer = List.of(
                new Box(-rock, 0, rock, rock),
                new Box(-rock, -rock, rock, -top),
                new Box(-rock, -rock, 0, rock),
                new Box(width, -rock, rock, rock));
        return solids().and(region ->
                region.left() > 0 && region.right() < width && region.top() > -top && region.bottom() < 0
                        ? List.of()
                        : outer);
    }
}
