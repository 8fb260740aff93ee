package hangtime.studio.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.game.StudioLevels;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RouteSearchTest {
    private static final Spec<JumperState> SPEC = JumperSpec.SPEC;

    private static Settings in(String setup, String... rows) {
        return Trial.settings(SPEC, setup).with(JumperSpec.LEVEL, LevelText.read(String.join("|", rows)));
    }

    /** Two banks with a pit between them, under an open sky. */
    private static Settings gap(String setup, int bank, int tiles) {
        String sky = (".".repeat(bank + tiles + 3) + "|").repeat(12);
        return in(
                setup,
                sky + ".".repeat(bank - 1) + "S" + ".".repeat(tiles + 2) + "G",
                "#".repeat(bank) + ".".repeat(tiles) + "###");
    }

    /** Searches, and replays every route that the search reports. */
    private static Reach search(Settings settings) {
        Reach reach = new RouteSearch(settings).run(() -> false, any -> {});
        TileLevel level = (TileLevel) settings.get(JumperSpec.LEVEL);
        assertThat(reach.status()).isEqualTo(Reach.Status.FINISHED);
        for (TileGrid.Cell cell : reach.cells()) {
            JumperState end = endOf(reach.routeTo(cell).orElseThrow(), settings);
            assertThat(end.onGround()
                            && end.box().moved(0, 1).overlaps(level.solids().boxOf(cell)))
                    .as("stands on %s", cell)
                    .isTrue();
        }
        reach.towardGoal()
                .ifPresent(route -> assertThat(endOf(route, settings)
                                .box()
                                .overlaps(level.goal().orElseThrow()))
                        .isEqualTo(reach.reachedGoal()));
        return reach;
    }

    /** The input goes through its written form, as it would on the command line. */
    private static JumperState endOf(Route route, Settings settings) {
        return Trial.of(SPEC, settings, Script.parse(route.input().write(), SPEC.controls()), route.seconds())
                .last();
    }

    @ParameterizedTest
    @EnumSource
    void theUsualJumpFinishesEachBuiltInLevel(StudioLevels builtIn) {
        assertThat(search(Settings.DEFAULTS.with(JumperSpec.LEVEL, builtIn.level()))
                        .reachedGoal())
                .isTrue();
    }

    @Test
    void itFindsAShortHopWhereAFullJumpIsCaughtByAShelf() {
        String[] rows = {
            "..........#...", "..........#...", "..........#...", "..........#...",
            "==========#...", "..............", "..............", ".S...........G",
            "####..########"
        };

        assertThat(search(in("", rows)).reachedGoal()).isTrue();
        assertThat(search(in("jump-cut=1", rows)).reachedGoal()).isFalse();
    }

    /** At 200 px/s², 260 px/s takes 169 px to reach, and the pit of 6 tiles needs nearly all of that speed. */
    @Test
    void itBacksAwayForARunUpIfThereIsRoom() {
        assertThat(search(gap("run-accel=200 run-drag=10", 7, 6)).reachedGoal()).isTrue();
        assertThat(search(gap("run-accel=200 run-drag=10", 1, 6)).reachedGoal()).isFalse();
    }

    /** A jump of 86 steps covers 186 px, and the body's own width adds 32. Seven tiles are 224 px. */
    @Test
    void itUsesCoyoteTimeAndFindsNoWayWithout() {
        assertThat(search(gap("coyote-time=0.1", 3, 7)).reachedGoal()).isTrue();
        assertThat(search(gap("", 3, 7)).reachedGoal()).isFalse();
        assertThat(search(gap("", 3, 6)).reachedGoal()).isTrue();
    }

    @Test
    void itUsesAnAirJumpAndFindsNoWayWithout() {
        assertThat(search(gap("air-jumps=1", 3, 11)).reachedGoal()).isTrue();
        assertThat(search(gap("", 3, 11)).reachedGoal()).isFalse();
    }

    /** The second jump adds 560² / 3500 = 89.6 px, less 2.3 for the step: 224.4 px in all, and the wall is 224. */
    @Test
    void itTimesAnAirJumpForTheTopOfTheFirst() {
        String wall = "......|".repeat(4) + ".....G|" + "...###|".repeat(6) + "S..###";

        assertThat(search(in("air-jumps=1", wall)).reachedGoal()).isTrue();
    }

    @Test
    void theNearestMissIsAsNearAsTheJumpGoes() {
        Reach reach = search(in("", ".G.|" + "...|".repeat(8) + ".S."));

        assertThat(reach.reachedGoal()).isFalse();
        assertThat(reach.gap()).isCloseTo(9 * 32 - 48 - 137.08, within(0.05));
    }

    @Test
    void platformsAreCountedAsUnbrokenStretches() {
        Reach reach =
                search(in("", "........|........|==......|" + "........|".repeat(7) + ".....==.|S.......|###..###"));

        assertThat(reach.platforms()).isEqualTo(4);
        assertThat(reach.platformsReached()).isEqualTo(3);
    }

    @Test
    void itStopsWhenItIsCancelled() {
        Reach reach = new RouteSearch(Settings.DEFAULTS.with(JumperSpec.LEVEL, StudioLevels.CAVERNS.level()))
                .run(() -> true, any -> {});

        assertThat(reach.status()).isEqualTo(Reach.Status.CANCELLED);
        assertThat(reach.reachedGoal()).isFalse();
    }

    @Property(seed = "1", tries = 12)
    void everyRouteArrivesWhateverTheDesignAndTheLevel(@ForAll long seed) {
        Random random = new Random(seed);
        String rows = Stream.generate(() -> "."
                        + random.ints(10, 0, 9)
                                .mapToObj(i -> ".......#=".substring(i, i + 1))
                                .collect(joining()) + "|")
                .limit(6)
                .collect(joining());
        String preset =
                SPEC.presets().get(random.nextInt(SPEC.presets().size())).name();

        assertThat(search(in(preset + " air-jumps=" + random.nextInt(2), rows + "S.........G"))
                        .cells())
                .isNotEmpty();
    }
}
