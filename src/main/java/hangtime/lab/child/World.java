package hangtime.lab.child;

import hangtime.engine.Settings;
import hangtime.lab.api.Body;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.physics.Box;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The settings that are the game's business, whatever a program does. */
public record World(Level level, double ceiling, BodySize size, double springSpeed) {
    public static World of(Settings settings) {
        return new World(
                settings.get(JumperSpec.LEVEL),
                settings.get(JumperSpec.CEILING),
                JumperSpec.size(settings),
                settings.get(JumperSpec.SPRING_SPEED));
    }

    /** The level as the API sees it, with the floor at {@link Body#FLOOR}. */
    public List<Body.Block> blocks() {
        return Stream.concat(
                        joined(level.walls(ceiling).near(bounds())).map(box -> block(box, false)),
                        joined(level.platforms().near(bounds())).map(box -> block(box, true)))
                .toList();
    }

    public static Body.Block block(Box box, boolean oneWay) {
        return new Body.Block(box.left(), Body.FLOOR + box.top(), box.right(), Body.FLOOR + box.bottom(), oneWay);
    }

    Box bounds() {
        return level.bounds(ceiling);
    }

    /** Neighbours in a row of tiles become one box. */
    private static Stream<Box> joined(List<Box> tiles) {
        Deque<Box> boxes = new ArrayDeque<>();
        for (Box tile : tiles) {
            Box last = boxes.peekLast();
            boolean carriesOn = last != null
                    && last.right() == tile.left()
                    && last.top() == tile.top()
                    && last.bottom() == tile.bottom();
            boxes.add(new Box(
                    carriesOn ? boxes.removeLast().left() : tile.left(), tile.top(), tile.right(), tile.bottom()));
        }
        return boxes.stream();
    }
}
