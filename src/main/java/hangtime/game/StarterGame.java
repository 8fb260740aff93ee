package hangtime.game;

import hangtime.engine.Settings;
import hangtime.levels.Level;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;

/** The games that a student begins from. Both have a forgiving jump. */
public final class StarterGame {
    public static final String NAME = "My game";

    private static final Settings FORGIVING =
            Settings.DEFAULTS.with(JumperSpec.COYOTE_TIME, 0.1).with(JumperSpec.BUFFER_TIME, 0.133);

    /** It is short enough to be seen whole, and leaves room to add to. */
    private static final String LEVEL = """
            ....................................
            ....................................
            ....................................
            ....................................
            ....................................
            ....................................
            ....................................
            ....................................
            ..........................ooo.......
            ...................o......===.......
            .....o...........o...o..............
            ....o.o..........................G..
            ..............................######
            ..S.......####.........C......######
            ##################^^^###############
            ####################################
            """;

    private StarterGame() {}

    /** What a newcomer finds: something to play at once. */
    public static Game first() {
        return Game.of(NAME, FORGIVING.with(JumperSpec.LEVEL, LevelText.read(LEVEL)));
    }

    public static Game blank() {
        return Game.of(NAME, FORGIVING.with(JumperSpec.LEVEL, blankLevel()));
    }

    /** A level with ground, a start and a goal, to begin from. */
    public static Level blankLevel() {
        return LevelText.read((".".repeat(36) + "\n").repeat(14) + "..S" + ".".repeat(30) + "G..\n" + "#".repeat(36));
    }
}
