package hangtime.study.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.engine.Point;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FollowCameraTest {
    private static final Area LAPTOP = new Area(0, 0, 1366, 768);
    /** A short shelf in the middle of a level that is 200 tiles wide and 81 high. */
    private static final Settings SHELF = Settings.DEFAULTS.with(
            JumperSpec.LEVEL,
            LevelText.read(".|".repeat(40) + ".".repeat(100) + "S|" + ".".repeat(70) + "#".repeat(60) + "|.".repeat(38)
                    + "|" + "#".repeat(200)));

    @Test
    void anOrdinaryJumpLeavesItStill() {
        double[] first = {Double.NaN};
        follow(SHELF, LAPTOP, "0.1:+jump", 1.5, (camera, state) -> {
            first[0] = Double.isNaN(first[0]) ? camera.originY() : first[0];
            assertEquals(first[0], camera.originY());
        });
    }

    @ParameterizedTest
    @CsvSource({"right, 1", "left, -1"})
    void itShowsMoreAheadOfARunThanBehind(String way, int sign) {
        double[] ahead = {0};
        follow(SHELF, LAPTOP, "0:+" + way, 3, (camera, state) -> ahead[0] = sign * (683 - camera.x(state.x())));
        assertTrue(ahead[0] > 100, "It is only ahead by " + ahead[0]);
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, 32, 48, 260", "860, 645, 8, 8, 600", "1820, 768, 64, 96, 5000", "860, 1500, 64, 20, 900"})
    void itKeepsTheBodyInSightAndStaysInsideTheLevel(int width, int height, double wide, double tall, double speed) {
        Area screen = new Area(0, 0, width, height);
        Settings settings = SHELF.with(JumperSpec.BODY_WIDTH, wide)
                .with(JumperSpec.BODY_HEIGHT, tall)
                .with(JumperSpec.RUN_SPEED, speed)
                .with(JumperSpec.MAX_FALL, 5000.0);
        follow(settings, screen, "0:+right 1:+jump 8:+flip 8:-right 8:+left", 16, (camera, state) -> {
            Area body = camera.onSurface(state.box()).inset(1);
            assertTrue(screen.contains(body.x(), body.y()) && screen.contains(body.right(), body.bottom()), "" + body);
            assertTrue(camera.x(0) <= 1 && camera.x(200 * 32) >= width - 1);
            assertTrue(camera.y(81 * 32) <= 1 && camera.y(-32) >= height - 1);
        });
    }

    private static void follow(
            Settings settings, Area screen, String input, double seconds, BiConsumer<Camera, JumperState> check) {
        Run<JumperState> run = new Run<>(JumperSpec.SPEC, settings, Script.parse(input, JumperSpec.SPEC.controls()));
        FollowCamera camera = new FollowCamera(settings, screen);
        camera.moveTo(Point.of(run.now().state()), 1, false);
        for (int step = 0; step < StepClock.steps(seconds); step++) {
            run.step();
            JumperState state = run.now().state();
            camera.follow(Point.of(state), state, StepClock.DT, false);
            check.accept(camera.camera(), state);
        }
    }
}
