package hangtime.study.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.draw.Area;
import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Model;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.game.Brush;
import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.StudioLevels;
import hangtime.journal.Games;
import hangtime.levels.LevelText;
import hangtime.physics.TileGrid.Cell;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PaintPresenterTest {
    private static final String AIR = (".".repeat(24) + "|").repeat(12);
    /** Two banks, whose edges are at x = 160 and x = 608. */
    private static final String BANKS = AIR + ".S......................|#####..............#####";

    private static StudioPresenter studioIn(String level) {
        Game game = Game.of("Mine", Settings.DEFAULTS.with(JumperSpec.LEVEL, LevelText.read(level)));
        return new StudioPresenter(new Games(), game, new NoCode());
    }

    private static void drag(PaintPresenter paint, Brush brush, Cell... way) {
        paint.choose(brush);
        paint.moveTo(way[0]);
        paint.press(false, false);
        List.of(way).forEach(paint::moveTo);
        paint.release();
    }

    private static String rows(PaintPresenter paint) {
        return LevelText.write(paint.level().orElseThrow());
    }

    private static double peak(List<Point> arc) {
        return arc.stream().mapToDouble(Point::height).max().orElseThrow();
    }

    @Test
    void aQuickDragLeavesNoGapsKeepsOtherPiecesAndIsOneStep() {
        StudioPresenter studio = studioIn("......|......|S.o*CG|######");
        PaintPresenter paint = new PaintPresenter(studio);

        drag(paint, Brush.COIN, new Cell(1, 0), new Cell(99, 0));
        drag(paint, Brush.SPIKES, new Cell(2, 3), new Cell(3, 3));
        assertThat(rows(paint)).isEqualTo(".ooooo|......|S.o*CG|##^^##");
        studio.undo();
        assertThat(rows(paint)).isEqualTo(".ooooo|......|S.o*CG|######");
    }

    @Test
    void aBoxFollowsThePointerAndGoesRoundTheStartAndTheGoal() {
        PaintPresenter paint = new PaintPresenter(studioIn(".....|.....|.S.G.|....."));
        paint.setFillsBoxes(true);

        drag(paint, Brush.SOLID, new Cell(0, 0), new Cell(4, 3), new Cell(3, 2));
        assertThat(rows(paint)).isEqualTo("####.|#.##.|#S#G.|.....");
        paint.press(true, false);
        paint.moveTo(new Cell(0, 1));
        assertThat(rows(paint)).isEqualTo("####.|.....|.S...|.....");
    }

    @Test
    void theStartStandsOnTheGroundCarvesNothingAndNeedsRoomForThisBody() {
        StudioPresenter studio = studioIn(".....|....#|S....|#####");
        PaintPresenter paint = new PaintPresenter(studio);

        drag(paint, Brush.START, new Cell(1, 3), new Cell(2, 3), new Cell(4, 2));
        assertThat(paint.problem()).contains("32 px wide and 48 px high");
        assertThat(rows(paint)).isEqualTo(".....|....#|..S..|#####");
        studio.change(studio.settings().with(JumperSpec.BODY_HEIGHT, 30.0));
        drag(paint, Brush.START, new Cell(4, 2));
        assertThat(rows(paint)).isEqualTo(".....|....#|....S|#####");
    }

    @Test
    void growingKeepsThePiecesAndRunsTheGroundOnAndShrinkingSparesTheGoal() {
        PaintPresenter paint = new PaintPresenter(studioIn(".....|..o..|S.*.G|#^###"));

        paint.resize(-1, 0);
        assertThat(paint.problem()).contains("cut off the goal");
        paint.resize(1, 1);
        assertThat(rows(paint)).isEqualTo(".........|.........|.........|..o......|S.*.G....|#^#######");
    }

    @Test
    void undoInTheMiddleOfAStrokeEndsIt() {
        StudioPresenter studio = studioIn("....|....|S...|####");
        PaintPresenter paint = new PaintPresenter(studio);
        paint.moveTo(new Cell(2, 0));
        paint.press(false, false);

        studio.undo();
        paint.moveTo(new Cell(3, 0));
        assertThat(rows(paint)).isEqualTo("....|....|S...|####");
    }

    @Test
    void theArcIsTheReferenceJumpFromTheNearestLedgeEitherWay() {
        PaintPresenter paint = new PaintPresenter(studioIn(BANKS));

        paint.moveTo(new Cell(9, 3));
        assertThat(paint.arc().get(0)).isEqualTo(new Point(160, 32));
        assertThat(peak(paint.arc())).isCloseTo(32 + 137.08, within(0.05));
        assertThat(paint.arc().get(47).x()).isCloseTo(160 + 260 * 47 / 120.0, within(0.01));
        paint.moveTo(new Cell(16, 10));
        assertThat(paint.arc().get(47).x()).isCloseTo(608 - 260 * 47 / 120.0, within(0.01));
    }

    @Test
    void theArcHoldsStillWhileItIsPaintedAlongAndLandsOnWhatWasPainted() {
        PaintPresenter paint = new PaintPresenter(studioIn(BANKS));
        paint.moveTo(new Cell(9, 3));

        drag(paint, Brush.PLATFORM, new Cell(9, 10), new Cell(10, 10));
        assertThat(paint.arc().get(0)).isEqualTo(new Point(160, 32));
        assertThat(paint.arc().get(paint.arc().size() - 1).height()).isEqualTo(4 * 32);
    }

    @Test
    void aSpringsArcRisesAsFarAsItsSpeedAllows() {
        PaintPresenter paint = new PaintPresenter(studioIn(BANKS));

        drag(paint, Brush.SPRING, new Cell(3, 12));
        // v² / 2g, less the v dt / 2 that semi-implicit Euler loses.
        assertThat(peak(paint.arc())).isCloseTo(32 + 1000.0 * 1000 / (2 * 1750) - 1000.0 / 240, within(0.1));
    }

    @Test
    void theBoardZoomsAboutThePointerAndNeverStraysOffTheLevel() {
        BoardWindow window = new BoardWindow();
        window.fit(StudioLevels.MEADOW.level(), new Area(0, 0, 400, 200));
        window.reset(new Point(600, 200));
        Point under = window.camera().toWorld(100, 50);

        window.zoomBy(2, 100, 50);
        assertThat(window.camera().x(under.x())).isCloseTo(100, within(1.0));
        assertThat(window.camera().y(under.height())).isCloseTo(50, within(1.0));
        window.pan(1e6, -1e6);
        assertThat(window.hiddenLeft()).isCloseTo(0, within(1e-6));
        assertThat(window.hiddenAbove()).isCloseTo(window.hiddenHeight(), within(1e-6));
    }

    @Property(seed = "16", tries = 60)
    void anyLevelThatCanBePaintedSavesReopensEqualAndPlays(@ForAll long seed) {
        Random random = new Random(seed);
        StudioPresenter studio = studioIn(BANKS);
        studio.change(studio.settings()
                .with(JumperSpec.BODY_WIDTH, 8.0 + random.nextInt(57))
                .with(JumperSpec.BODY_HEIGHT, 8.0 + random.nextInt(89)));
        PaintPresenter paint = new PaintPresenter(studio);
        Supplier<Cell> anywhere = () -> new Cell(random.nextInt(30) - 2, random.nextInt(18) - 2);
        for (int stroke = 0; stroke < 25; stroke++) {
            paint.setFillsBoxes(random.nextInt(5) == 0);
            drag(
                    paint,
                    List.of(Brush.values()).get(random.nextInt(Brush.values().length)),
                    anywhere.get(),
                    anywhere.get());
            if (random.nextInt(4) == 0) {
                paint.resize(random.nextInt(3) - 1, random.nextInt(3) - 1);
            }
        }

        Game reopened = GameText.read(studio.game().id(), GameText.write(studio.game()));
        assertThat(reopened).isEqualTo(studio.game());
        Model<JumperState> model =
                JumperSpec.SPEC.model(reopened.settingsIn(reopened.stages().get(0)));
        Buttons buttons =
                Buttons.NONE.after(List.of(new Edge(0, Control.RIGHT, true), new Edge(0, Control.JUMP, true)));
        JumperState state = model.start();
        for (int step = 0; step < 120; step++) {
            state = model.step(state, buttons);
            assertThat(studio.level().walls(0).overlapping(state.box())).isNull();
        }
    }
}
