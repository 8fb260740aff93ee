package hangtime.game;

import hangtime.engine.Assignment;
import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Names;
import hangtime.text.Resources;
import java.util.List;
import java.util.stream.Stream;

/** The levels that come with the studio, easiest first. Each shows off one idea. */
public enum StudioLevels {
    MEADOW("Coin Meadow", "Follow the coins: they trace the arc of a jump."),
    CAVERNS("Spike Caverns", "Spikes send you back to the last checkpoint."),
    CLOUDS("Spring Clouds", "A spring throws you twice as high as a jump."),
    BURROW(
            "Tight Burrow",
            "Jump at the narrow holes, and the corner nudge slips you through.",
            Assignment.of(JumperSpec.CORNER_NUDGE, 16)),
    TOWER(
            "Wall Jump Tower",
            "Hold towards a wall to slide, and jump off it to climb.",
            Assignment.of(JumperSpec.WALL_SLIDE, 120),
            Assignment.of(JumperSpec.WALL_JUMP_SPEED, 300));

    private final String title;
    private final String idea;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<Assignment<?>> needs;

    @SuppressWarnings("ImmutableEnumChecker") // A level never changes its cells.
    private final TileLevel level;

    StudioLevels(String title, String idea, Assignment<?>... needs) {
        this.title = title;
        this.idea = idea;
        this.needs = List.of(needs);
        level = (TileLevel) LevelText.read(Resources.text(StudioLevels.class, Names.of(this) + ".txt"));
    }

    /** A new game of all the levels, with one design that suits them all. */
    public static Game tour() {
        Settings design = JumperSpec.SPEC.apply(
                Settings.DEFAULTS, JumperSpec.SPEC.preset("forgiving").assignments());
        for (StudioLevels builtIn : values()) {
            design = JumperSpec.SPEC.apply(design, builtIn.needs);
        }
        return Game.of("Grand Tour", design)
                .withStages(Stream.of(values()).map(StudioLevels::stage).toList());
    }

    public String title() {
        return title;
    }

    /** One sentence for the player. */
    public String idea() {
        return idea;
    }

    /** The sliders that are off in the {@code forgiving} preset, and that it cannot be finished without. */
    public List<Assignment<?>> needs() {
        return needs;
    }

    public TileLevel level() {
        return level;
    }

    public Stage stage() {
        return Stage.of(title, level());
    }
}
