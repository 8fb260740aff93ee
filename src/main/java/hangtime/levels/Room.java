package hangtime.levels;

import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import hangtime.text.ConflictException;
import hangtime.text.Names;
import hangtime.text.Unit;
import java.util.Optional;

/** The plain rooms: 800 px between two walls, under a ceiling that can be set. */
public enum Room implements Level {
    FLAT(400, 0),
    LEDGE(200, 200);

    private static final double LEDGE_WIDTH = 300;

    private final double startX;
    private final double ledgeHeight;

    Room(double startX, double ledgeHeight) {
        this.startX = startX;
        this.ledgeHeight = ledgeHeight;
    }

    @Override
    public Point start() {
        return new Point(startX, ledgeHeight);
    }

    @Override
    public double width() {
        return 800;
    }

    @Override
    public double top(double ceiling) {
        return ceiling;
    }

    @Override
    public void requireRoomToStart(BodySize size, double ceiling) {
        double needed = ledgeHeight + size.height();
        if (ceiling < needed) {
            throw new ConflictException(
                    scale -> "A ceiling of %s is too low: on the %s level the jumper needs at least %s."
                            .formatted(
                                    Unit.LENGTH.format(ceiling, scale),
                                    Names.of(this),
                                    Unit.LENGTH.format(needed, scale)));
        }
        if (size.width() > 2 * startX) {
            throw new ConflictException(scale -> "A body %s wide has no room to start on the %s level."
                    .formatted(Unit.LENGTH.format(size.width(), scale), Names.of(this)));
        }
    }

    public Optional<Box> ledge() {
        return ledgeHeight > 0 ? Optional.of(new Box(0, -ledgeHeight, LEDGE_WIDTH, 0)) : Optional.empty();
    }

    @Override
    public Terrain solids() {
        return Terrain.of(ledge().stream().toList());
    }
}
