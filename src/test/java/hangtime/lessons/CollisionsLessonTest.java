package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Move;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CollisionsLessonTest extends LessonFacts {
    private static final double TILE = LevelText.TILE;
    private static final double PLANK = TileLevel.PLATFORM_THICKNESS;

    private final Trial tour = page.card("tour").press("Take the tour").run();
    private final TileGrid grid = ((TileLevel) tour.settings().get(JumperSpec.LEVEL)).solids();
    private final Page.Card twoMoves = page.card("two-moves");
    private final Trial bumped =
            page.card("low-roof").press("Under the ceiling").run();
    private final Trial open = page.card("low-roof").press("In the open").run();
    private final Page.Card plank = page.card("thin-plank");
    private final double longestMove = tour.setting("max-fall") / RATE;
    private final double bumpTime = firstStepWith(JumpEvent.HIT_CEILING, bumped) / RATE;

    CollisionsLessonTest() {
        super("collisions");
    }

    @Override
    List<String> quotations() {
        return List.of(
                quote("is # px wide and # px tall", BodySize.USUAL.width(), BodySize.USUAL.height()),
                quote("each # px across", TILE),
                quote(
                        "a full jump lasts #.## s",
                        (open.landingStep() - firstStepWith(JumpEvent.JUMP, open) + 1) / RATE),
                quote("the head hits after #.## s", bumpTime),
                quote(
                        "#.## s, as falling has stronger gravity",
                        Math.rint(100 * bumpTime) / 100 * (1 + 1 / open.setting("fall-multiplier"))),
                quote("#.## s, or twice the time going up", 2 * Math.rint(100 * bumpTime) / 100),
                quote("#.## s, mostly spent falling", bumped.landingTime()),
                quote("if it were # px lower", Move.PROBE),
                quote("half of # px, or # px", BodySize.USUAL.width(), BodySize.USUAL.width() / 2),
                quote(
                        "# columns and # rows, which makes # tiles",
                        grid.columns(),
                        grid.rows(),
                        grid.columns() * grid.rows()),
                quote("200 ÷ # = #.##, so it is in column #", TILE, 200 / TILE, columnOf(200)),
                quote("They visit # tiles at most", mostTilesUnderTheHitbox(grid)),
                quote("a step moves only #.# px", longestMove),
                quote("A plank is # px thick", PLANK),
                quote("So #% of drops miss it", 100 * (1 - PLANK / longestMove)),
                "covers at least 180 px",
                quote("The hitbox is # px tall", BodySize.USUAL.height()));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                choice("predict-both", "stuck", () -> {
                    Trial stuck = twoMoves.press("One test: walk").run();
                    assertThat(stuck.states())
                            .allMatch(state -> state.x() == stuck.step(0).x() && state.height() == 0);
                    assertThat(twoMoves.press("Two tests: walk").run().end().x())
                            .isEqualTo(10 * TILE - BodySize.USUAL.width() / 2);
                }),
                choice("predict-ceiling", "between", () -> {
                    double gravity = bumped.setting("gravity") * bumped.setting("fall-multiplier");
                    double fall = Math.sqrt(2 * bumped.peak() / gravity);
                    assertThat(bumped.landingTime()).isCloseTo(bumpTime + fall, within(1 / RATE));
                    assertThat(fall).isGreaterThan(2 * bumpTime);
                }),
                amount("predict-edge", overhang(), 0.3),
                choice("predict-plank", "half", this::aboutHalfOfAllDropsMissThePlank),
                challenge("low-cave", this::theLowerJumpGoesFurther),
                number("against-the-wall", n -> {
                    String row = ".".repeat((int) (n.get("edge") / TILE) - 1) + "#";
                    return Trial.of("jumper", "0:+right", "level=." + row + "|S" + row)
                            .end()
                            .x();
                }),
                number("under-the-ceiling", n -> {
                    int solid = (int) (n.get("edge") / TILE);
                    Trial jump = Trial.of("jumper", "0:+jump", "level=" + "#|".repeat(solid) + ".|.|S");
                    return (solid + 3) * TILE - jump.peak();
                }),
                number("which-column", n -> columnOf(n.get("x"))),
                choice("sliding-down", "stops-across falls", () -> {
                    Page.Card slide = twoMoves.press("Two tests: jump");
                    assertThat(slide.run().at(0.6).vx()).isZero();
                    assertThat(slide.run().at(0.6).onGround()).isFalse();
                    assertThat(slide.run().at(0.6).height())
                            .isEqualTo(slide.play("0:+jump").run().at(0.6).height());
                }),
                choice("no-probe", "air-jump", this::withoutTheProbeItFallsButCanStillJump),
                choice("bigger-level", "same", () -> {
                    String row = ".".repeat(2 * grid.columns());
                    TileLevel larger = (TileLevel) LevelText.read((row + "|").repeat(2 * grid.rows() - 1) + "S");
                    assertThat(mostTilesUnderTheHitbox(larger.solids())).isEqualTo(mostTilesUnderTheHitbox(grid));
                }));
    }

    @Test
    void theTourMeetsAWallACeilingAndAFloorOnItsWayToTheFlag() {
        assertThat(tour.states().stream().flatMap(state -> ((JumperState) state).events().stream()))
                .contains(JumpEvent.HIT_WALL, JumpEvent.HIT_CEILING, JumpEvent.LANDED);
        assertThat(touchesTheGoal(tour)).isTrue();
    }

    @Test
    void theProgramTakesTheSameTour() throws Exception {
        assertThat(Program.named("Collisions").output(folder))
                .isEqualTo(IntStream.rangeClosed(1, 36)
                        .mapToObj(tenth -> {
                            Motion body = tour.step(12 * tenth);
                            return quote(
                                            "step #: x = #.#, height #.# px, grounded ",
                                            12 * tenth,
                                            body.x(),
                                            body.height())
                                    + body.onGround();
                        })
                        .toList());
    }

    @Test
    void oneTestSticksToTheWallForAsLongAsRightIsHeld() {
        Trial stuck = twoMoves.press("One test: jump").run();
        assertThat(stuck.at(1.5).height()).isEqualTo(stuck.at(0.5).height()).isGreaterThan(TILE);
        assertThat(stuck.end().height()).isLessThan(1);
    }

    @Test
    void stoppingJustInTimeLeavesTheMiddleOverTheDrop() {
        Motion stopped = page.card("the-edge").press("Stop just in time").run().end();
        assertThat(stopped.x()).isGreaterThan(7 * TILE + 12);
        assertThat(stopped.height()).isEqualTo(2 * TILE);
    }

    private double overhang() {
        return page.card("the-edge").press("Creep off").run().states().stream()
                        .takeWhile(Motion::onGround)
                        .mapToDouble(Motion::x)
                        .max()
                        .orElseThrow()
                - 7 * TILE;
    }

    private void aboutHalfOfAllDropsMissThePlank() {
        Trial hop = plank.press("Hop off").run();
        Trial walk = plank.press("Walk off").run();
        assertThat(hop.end().height()).isZero();
        assertThat(walk.end().height()).isEqualTo(2 * TILE);
        assertThat(List.of(hop, walk))
                .allMatch(drop -> drop.states().stream()
                        .anyMatch(state -> state.height() > 2 * TILE && state.vy() == drop.setting("max-fall")));
        assertThat(plank.press("Hop off, whole path tested").run().end().height())
                .isEqualTo(2 * TILE);
        long missed = IntStream.range(0, 50)
                .mapToObj(i -> plank.press("Hop off")
                        .set("jump-cut=" + (0.3 + i / 200.0))
                        .run())
                .filter(drop -> drop.end().height() == 0)
                .count();
        assertThat(missed / 50.0).isCloseTo(1 - PLANK / longestMove, within(0.1));
    }

    private void theLowerJumpGoesFurther(Puzzle puzzle, Map<String, Double> n) {
        Trial high = new Page.Card(puzzle.sim()).press("Leap").run();
        Trial low = solved(puzzle).press("Leap").run();
        assertThat(high.peak()).isEqualTo(n.get("roof") - BodySize.USUAL.height());
        assertThat(high.range()).isLessThan(180);
        assertThat(low.peak()).isLessThan(high.peak());
        assertThat(low.range()).isGreaterThanOrEqualTo(180);
        assertThat(advice(puzzle, "jump-height=400")).contains("Try a lower jump");
        assertThat(advice(puzzle, "jump-height=20")).contains("Raise the jump height");
    }

    /** Starts the program on top of its first block, so that it walks off before it presses jump. */
    private void withoutTheProbeItFallsButCanStillJump() throws Exception {
        Program walkingOff = Program.named("Collisions")
                .replacing("x = 48;", "x = 260;")
                .replacing("y = FLOOR;", "y = FLOOR - 64;")
                .replacing("i == 108 || i == 228 || i == 336", "i == 24");
        List<String> healthy = walkingOff.output(folder);
        List<String> broken =
                walkingOff.replacing("hitAt(x, y + 1) == null", "false").output(folder);
        assertThat(heightIn(broken.get(1))).isEqualTo(heightIn(healthy.get(1))).isLessThan(64);
        assertThat(heightIn(healthy.get(2))).isZero();
        assertThat(heightIn(broken.get(2))).isGreaterThan(64);
    }

    private static double heightIn(String line) {
        return Double.parseDouble(line.replaceAll(".*height (\\S+) px.*", "$1"));
    }

    private int columnOf(double x) {
        return IntStream.range(0, grid.columns())
                .filter(column -> grid.boxOf(new TileGrid.Cell(column, 0)).right() > x)
                .findFirst()
                .orElseThrow();
    }

    private static int mostTilesUnderTheHitbox(TileGrid tiles) {
        return IntStream.range(0, (int) TILE)
                .map(shift -> tiles.cellsIn(BodySize.USUAL.at(100.5 + shift, -10.5 - shift))
                        .size())
                .max()
                .orElseThrow();
    }

    private static int firstStepWith(JumpEvent event, Trial run) {
        return IntStream.range(0, run.samples().size())
                .filter(step -> ((JumperState) run.step(step)).events().contains(event))
                .findFirst()
                .orElseThrow();
    }
}
