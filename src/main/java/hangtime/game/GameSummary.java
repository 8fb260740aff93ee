package hangtime.game;

import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Numbers;

/** A game in a few words, by which its versions can be told apart. */
public final class GameSummary {
    private GameSummary() {}

    public static String of(Game game) {
        String levels = Numbers.counted(game.stages().size(), "level");
        String tiles = Numbers.counted(
                game.stages().stream().mapToLong(Stage::tileCount).sum(), "tile");
        String height = Numbers.brief((double) Math.round(game.design().get(JumperSpec.JUMP_HEIGHT)));
        return game.code().isBlank()
                ? "%s, %s, a jump of %s px".formatted(levels, tiles, height)
                : "%s, %s, a jump of %s px, %s of code"
                        .formatted(
                                levels,
                                tiles,
                                height,
                                Numbers.counted(game.code().lines().count(), "line"));
    }
}
