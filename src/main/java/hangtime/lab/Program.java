package hangtime.lab;

import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.Given;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.lab.api.Body;
import hangtime.lab.child.Request;
import hangtime.lab.child.Source;
import hangtime.levels.Level;
import hangtime.physics.Box;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Some code, with the constants that it is given. */
public record Program(String code, List<Given> given) {
    public Source source() {
        return new Source(code, given.stream().map(Given::declaration).toList());
    }

    /** How to start it with the constants, the level and the rate of these settings. */
    public Request.Start startUnder(Settings settings) {
        Point start = settings.get(JumperSpec.LEVEL).start();
        return new Request.Start(
                source(),
                given.stream().map(constant -> constant.valueIn(settings)).toList(),
                start.x(),
                Body.FLOOR - start.height(),
                blocks(settings),
                settings.get(ExerciseSimulator.RATE).intValue());
    }

    /** The level as the API sees it, with the floor at {@link Body#FLOOR}. */
    public static List<Body.Block> blocks(Settings settings) {
        Level level = settings.get(JumperSpec.LEVEL);
        double ceiling = settings.get(JumperSpec.CEILING);
        Box whole = new Box(0, -level.top(ceiling), level.width(), 0);
        return Stream.concat(
                        joined(level.walls(ceiling).near(whole)).map(box -> block(box, false)),
                        joined(level.platforms().near(whole)).map(box -> block(box, true)))
                .toList();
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

    static Body.Block block(Box box, boolean oneWay) {
        return new Body.Block(box.left(), Body.FLOOR + box.top(), box.right(), Body.FLOOR + box.bottom(), oneWay);
    }
}
