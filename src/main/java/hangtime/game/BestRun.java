package hangtime.game;

import hangtime.engine.Point;
import java.util.List;

/**
 * The quickest finish of a level so far, and where its ghost goes.
 *
 * @param conditions what {@link Game#conditionsIn} was for it
 * @param path the middle of the feet at the start, and after every {@link #STEPS_APART} steps, to the nearest px
 */
public record BestRun(String conditions, long steps, int coins, int deaths, List<Point> path) {
    public static final int STEPS_APART = 4;
}
