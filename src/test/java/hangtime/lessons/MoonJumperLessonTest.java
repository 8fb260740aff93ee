package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Motion;
import hangtime.levels.Level;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Body;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MoonJumperLessonTest extends LessonFacts {
    private static final double FLOOR = 500;
    /** Holds jump for as long as a jump lasts. */
    private static final String FULL_JUMP = "for (int i = 0; i < 300; i++) { step(0, i == 0, true); }";

    private static final String PRINT_BEST = "System.out.println(best);";

    private final Program game = Program.named("MoonJumper");
    private final Page.Card earth = page.card("preview").press("Earth");
    private final Page.Card moon = page.card("preview").press("Moon");
    private final Trial earthJump = earth.play("0:+jump").run();
    private final Trial moonJump = moon.play("0:+jump").run();
    private final Page.Card finished = page.card("finished");
    private final Level tower = finished.settings().get(JumperSpec.LEVEL);
    private final double towerHeight = -tower.goal().orElseThrow().bottom();
    private final double cap = earthJump.setting("max-fall");
    private final double multiplier = earthJump.setting("fall-multiplier");
    private final double switchedPeak =
            Math.pow(earthJump.setting("jump-speed"), 2) / (2 * moonJump.setting("gravity"));
    private final double capTooEarly = cap + earthJump.setting("gravity") * multiplier / RATE;

    MoonJumperLessonTest() {
        super("moon-jumper");
    }

    @Override
    List<String> quotations() {
        return List.of(
                quote("`step` # times a second", RATE),
                "−1 for left, 1 for right and 0 for neither",
                "Step 2: ",
                "Step 3: ",
                "Step 4: ",
                "Step 5: ",
                "Step 6: ",
                quote(
                        "one second of walking covers # px",
                        earth.play("0:+right 1:-right").run().end().x()
                                - earthJump.step(0).x()),
                design("Earth jump rises # px in #.# s", earthJump),
                design("Moon jump rises # px in #.# s", moonJump),
                design("2 × # ÷ #.# is ", earthJump) + quote("# px/s", earthJump.setting("jump-speed")),
                design("2 × # ÷ #.# is only ", moonJump) + quote("# px/s", moonJump.setting("jump-speed")),
                design("`design(#, #.#)`", earthJump) + quote(", a jump peaks at #.# px", earthJump.peak()),
                quote("400 px above the floor. Its `vy` climbs to # px/s", cap),
                quote(
                        "a press of 0.1 s now peaks at #.# px, and a held jump still reaches #.# px",
                        earth.play("0:+jump 0.1:-jump").run().peak(),
                        earthJump.peak()),
                quote("is #.#. Since `pull`", multiplier),
                quote("only the other #.# of it", multiplier - 1),
                quote(
                        "drops from #.## s to #.## s",
                        earth.set("fall-multiplier=1").play("0:+jump").run().landingTime(),
                        earthJump.landingTime()),
                quote("#.# px on Earth and #.# px on the Moon", earthJump.peak(), moonJump.peak()),
                quote("the tower, which is # px high", towerHeight),
                quote("It reaches about # px", 10 * Math.rint(switchedPeak / 10)),
                quote("which makes # px/s", capTooEarly),
                quote("`FLOOR` is #", FLOOR),
                quote("text: #.# px", FLOOR - earthJump.peak()),
                quote("text: #.# px", FLOOR));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                choice("predict-take-off", "earth", () -> {
                    Trial slow = page.card("three-steps").press("Moon jump").run();
                    Trial fast = page.card("three-steps").press("Earth jump").run();
                    assertThat(fast.step(1).vy()).isLessThan(slow.step(1).vy());
                    assertThat(List.of(fast.peak(), slow.peak())).containsExactly(earthJump.peak(), moonJump.peak());
                }),
                number(
                        "third-world",
                        n -> earth.set("jump-height=" + n.get("h"), "apex-time=" + n.get("t"))
                                .run()
                                .setting("gravity")),
                choice("switch-in-the-air", "higher", () -> {
                    double peak = measured(game, "step(0, true, true); press(KeyEvent.VK_G);" + FULL_JUMP + PRINT_BEST);
                    assertThat(peak).isCloseTo(380, within(15.0)).isGreaterThan(moonJump.setting("jump-height") + 100);
                }),
                choice("cap-too-early", "over", () -> {
                    Program slip = without("cap();").replacing("pullHarder();", "cap(); pullHarder();");
                    assertThat(measured(slip, drop(5000, 240) + "System.out.println(vy);"))
                            .isCloseTo(capTooEarly, within(1e-6));
                }),
                choice(
                        "same-peak",
                        "cap cut harder",
                        () -> assertThat(measured(
                                        without("cap();", "cut(jumpDown);", "pullHarder();"), FULL_JUMP + PRINT_BEST))
                                .isCloseTo(earthJump.peak(), within(1e-6))),
                number("whole-multiplier", n -> {
                    // Without the "- 1", the two methods pull as a multiplier one larger would.
                    Trial fall = Trial.of(
                            "jumper",
                            "",
                            "level=.|S|.|.|.",
                            "gravity=" + n.get("g"),
                            "fall-multiplier=" + (n.get("m") + 1));
                    return (fall.step(3).vy() - fall.step(2).vy()) * RATE;
                }),
                choice(
                        "best-backwards",
                        "floor",
                        () -> assertThat(measured(game.replacing("best, FLOOR - y", "best, y"), FULL_JUMP + PRINT_BEST))
                                .isEqualTo(FLOOR)));
    }

    @Test
    void theProgramMovesAsTheSimulatorDoesInBothWorlds() throws Exception {
        // A hold, a tap and another hold, while running into one wall and then the other.
        String input = "0:+right 0:+jump 1.7:-jump 2:-right 2:+left 2:+jump 2.1:-jump 4:+jump";
        String script = """
                for (int world = 0; world < 2; world++) {
                    x = ROOM / 2;
                    for (int i = 0; i < 720; i++) {
                        boolean down = i < 204 || (i >= 240 && i < 252) || i >= 480;
                        step(i < 240 ? 1 : -1, i % 240 == 0, down);
                        System.out.println(x);
                        System.out.println(FLOOR - y);
                    }
                    System.out.println(best);
                    press(KeyEvent.VK_G);
                }""";
        List<Double> expected = Stream.of(earth, moon)
                .map(world -> world.play(input).run())
                .flatMap(run -> Stream.concat(
                        IntStream.rangeClosed(1, 720)
                                .mapToObj(run::step)
                                .flatMap(body -> Stream.of(body.x(), body.height())),
                        Stream.of(run.peak())))
                .toList();
        assertThat(printed(game, script))
                .zipSatisfy(expected, (got, wanted) -> assertThat(got).isCloseTo(wanted, within(1e-6)));
    }

    @Test
    void theChecksHoldBeforeTheLaterStepsAreAdded() throws Exception {
        Program fourSteps = without("cut(jumpDown);", "pullHarder();");
        String script = drop(400, 72) + "System.out.println(vy);"
                + "for (int i = 0; i < 60; i++) { step(0, false, false); } System.out.println(vy);"
                + "best = 0; int steps = 0; do { step(0, steps++ == 0, false); } while (!grounded);"
                + PRINT_BEST + "System.out.println(steps);";
        Trial card = page.card("four-steps").press("Jump on the spot").run();
        assertThat(printed(fourSteps, script))
                .zipSatisfy(
                        List.of(cap, 0.0, earthJump.peak(), (double) card.landingStep()),
                        (got, wanted) -> assertThat(got).isCloseTo(wanted, within(1e-6)));
    }

    @Test
    void onlyTheJumpOffTheLedgeReachesTheCap() {
        Page.Card card = page.card("four-steps");
        assertThat(card.press("Jump on the spot").run().topFallSpeed()).isCloseTo(700, within(30.0));
        assertThat(card.press("Jump off the ledge").run().topFallSpeed()).isEqualTo(cap);
    }

    @Test
    void onlyTheMoonJumpReachesTheFlag() {
        Trial onTheMoon = finished.press("Moon").press("Run and jump").run();
        Motion end = onTheMoon.end();
        assertThat(touchesTheGoal(onTheMoon)).isTrue();
        assertThat(end.height()).isEqualTo(towerHeight);
        assertThat(touchesTheGoal(finished.press("Earth").press("Run and jump").run()))
                .isFalse();
        // The tower is the only thing to stand on, and on Earth not even the head gets that high.
        assertThat(earthJump.peak() + Body.HEIGHT).isLessThan(towerHeight);
    }

    private static String design(String template, Trial jump) {
        return quote(template, jump.setting("jump-height"), jump.setting("apex-time"));
    }

    private static String drop(int height, int steps) {
        return "y = FLOOR - " + height + "; for (int i = 0; i < " + steps + "; i++) { step(0, false, false); }";
    }

    private Program without(String... calls) {
        Program program = game;
        for (String call : calls) {
            program = program.replacing(call, "");
        }
        return program;
    }

    private double measured(Program program, String script) throws Exception {
        return printed(program, script).get(0);
    }

    /** Runs the game with a script in place of its window. */
    private List<Double> printed(Program program, String script) throws Exception {
        return program.replacing("SwingUtilities.invokeLater(MoonJumper::openWindow);", script).output(folder).stream()
                .map(Double::valueOf)
                .toList();
    }
}
