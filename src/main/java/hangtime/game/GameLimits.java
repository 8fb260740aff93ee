package hangtime.game;

import hangtime.levels.TileLevel;
import hangtime.text.BadInputException;
import java.util.List;

/** How large a game may be. Making one and reading one have the same limits, so whatever is saved opens again. */
final class GameLimits {
    static final int MOST_LEVELS = 200;
    static final long MOST_CELLS = 3L * TileLevel.MOST_CELLS;

    private GameLimits() {}

    static void require(List<Stage> stages) {
        if (stages.size() > MOST_LEVELS) {
            throw new BadInputException("A game has at most %d levels.".formatted(MOST_LEVELS));
        }
        long cells = stages.stream()
                .mapToLong(stage -> stage.level() instanceof TileLevel level
                        ? (long) level.solids().columns() * level.solids().rows()
                        : 0)
                .sum();
        if (cells > MOST_CELLS) {
            throw new BadInputException("A game's levels have at most 48 million cells between them.");
        }
    }
}
