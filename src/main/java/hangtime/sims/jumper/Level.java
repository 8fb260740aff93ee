package hangtime.sims.jumper;

import hangtime.engine.BadInputException;
import hangtime.engine.Names;
import hangtime.engine.Numbers;
import hangtime.engine.Point;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The built-in rooms: 800 px between two walls, under a ceiling. */
enum Level {
    FLAT(400, 0),
    LEDGE(200, 200);

    static final double WIDTH = 800;
    static final double LEDGE_WIDTH = 300;

    /** Thick enough that nothing, however faulty, gets out the other side. */
    private static final double ROCK = 1e9;

    private final double startX;
    private final double ledgeHeight;

    Level(double startX, double ledgeHeight) {
        this.startX = startX;
        this.ledgeHeight = ledgeHeight;
    }

    Point start() {
        return new Point(startX, ledgeHeight);
    }

    double ledgeHeight() {
        return ledgeHeight;
    }

    Terrain terrain(double ceiling) {
        double needed = ledgeHeight + Body.HEIGHT;
        if (ceiling < needed) {
            throw new BadInputException("A ceiling of " + Numbers.brief(ceiling) + " px is too low: on the "
                    + Names.of(this) + " level the jumper needs at least " + Numbers.brief(needed) + " px.");
        }
        List<Box> solids = new ArrayList<>();
        if (ledgeHeight > 0) {
            solids.add(new Box(0, -ledgeHeight, LEDGE_WIDTH, 0));
        }
        solids.add(new Box(-ROCK, 0, ROCK, ROCK));
        solids.add(new Box(-ROCK, -ROCK, ROCK, -ceiling));
        solids.add(new Box(-ROCK, -ROCK, 0, ROCK));
        solids.add(new Box(WIDTH, -ROCK, ROCK, ROCK));
        return new Terrain(List.copyOf(solids));
    }
}
