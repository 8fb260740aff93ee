package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Goals;
import hangtime.course.task.Puzzle;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JumpDesignLessonTest extends LessonFacts {
    private final Trial earth =
            page.card("designer").press("Earth").play("0:+jump").run();
    private final Trial moon = page.card("designer").press("Moon").run();
    private final Trial whole = page.card("halve-both").press("700 and 1750").run();
    private final Trial halved = page.card("halve-both").press("350 and 875").run();
    private final Trial snappy =
            page.card("half-the-time").press("Top in 0.2 s").run();
    private final Page.Card perFrame = page.card("four-computers").press("One step per frame");
    private final double h = earth.setting("jump-height");
    private final double t = earth.setting("apex-time");
    private final double v = earth.setting("jump-speed");
    private final double g = earth.setting("gravity");

    JumpDesignLessonTest() {
        super("jump-design");
    }

    @Override
    List<String> quotations() {
        double realEarth =
                Page.of("gravity").card("same-throw").press("Earth").run().setting("gravity");
        double realMoon =
                Page.of("gravity").card("same-throw").press("Moon").run().setting("gravity");
        return List.of(
                quote("set `vy` to #", -page.card("three-presses").run().setting("jump-speed")),
                quote(
                        "takes off at # px/s under gravity of # px/s²",
                        whole.setting("jump-speed"),
                        whole.setting("gravity")),
                quote("You halve both numbers, to # and #", v / 2, g / 2),
                quote(
                        "spend #.## s in the air, but one peaks at #.# px and the other at #.# px",
                        whole.landingTime(),
                        whole.peak(),
                        halved.peak()),
                quote("That is #.# s for both jumps", halved.setting("apex-time")),
                quote("gives # px for the first jump and # px for the second", height(v, g), height(v / 2, g / 2)),
                quote("A # px jump reaches the top in #.# s under gravity of # px/s²", h, t, g),
                quote("twice the take-off speed, # px/s", snappy.setting("jump-speed")),
                quote("four times as strong: # px/s²", snappy.setting("gravity")),
                quote("For # px in #.# s, the take-off speed is # ÷ #.# = # px/s", h, t, 2 * h, t, v),
                quote("gravity is # ÷ #.## = # px/s²", 2 * h, t * t, g),
                quote("You asked for # px and got #.#", h, earth.peak()),
                quote("# ÷ # ÷ 2, or #.# px", v, RATE, h - earth.peak()),
                quote(
                        "reaches #.# px at 30 fps and #.# px at 144 fps",
                        perFrame.run("30").peak(),
                        perFrame.run("144").peak()),
                "a ledge 135 px high",
                quote("Every step is 1/# s long", RATE),
                quote("All four peak at #.# px", earth.peak()),
                quote("about #.# times Earth's", g / realEarth),
                quote(
                        "a design: # px in #.# s. That needs # px/s², which is #% of",
                        moon.setting("jump-height"),
                        moon.setting("apex-time"),
                        moon.setting("gravity"),
                        100 * moon.setting("gravity") / g),
                quote("has only #.#% of Earth's", 100 * realMoon / realEarth),
                quote("text: # px\n    correct: true", height(2 * v, g)),
                quote("400 ÷ 800 = #.# s. This one is # px high", 400.0 / 800, height(400, 800)),
                quote("900 ÷ 1800 = #.# s. This one is # px high", 900.0 / 1800, height(900, 1800)),
                "1000 px/s with gravity of 500 px/s²",
                quote("This one takes # s", 1000.0 / 500),
                "500 px/s with gravity of 2000 px/s²",
                quote("on the ground after #.# s. It reaches the top in #.## s", 2 * 500.0 / 2000, 500.0 / 2000),
                quote("designed for # px and reaches #.#", h, earth.peak()),
                quote(
                        "the character is # px tall",
                        120 - Trial.of("jumper", "0:+jump", "ceiling=120").peak()));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                choice("predict-mid-air", "again", () -> {
                    Trial unchecked =
                            page.card("three-presses").press("No check").run();
                    assertThat(unchecked.jumps()).isEqualTo(3);
                    assertThat(unchecked.states()).allMatch(state -> state.vy() > -v);
                    assertThat(page.card("three-presses")
                                    .press("Ground check")
                                    .run()
                                    .jumps())
                            .isEqualTo(1);
                }),
                choice("predict-halve-both", "lower", () -> {
                    assertThat(halved.peak()).isCloseTo(whole.peak() / 2, within(1e-6));
                    assertThat(halved.landingStep()).isEqualTo(whole.landingStep());
                }),
                amount("predict-snappier", snappy.setting("gravity"), 1e-6),
                choice("predict-frames", "fast", () -> {
                    assertThat(perFrame.run("30").peak()).isLessThan(135);
                    assertThat(perFrame.run("144").peak()).isGreaterThan(135);
                }),
                challenge("wall-and-ceiling", this::theFormulasPutTheTopInTheGap),
                number("needed-speed", n -> design(n.get("h"), n.get("t")).setting("jump-speed")),
                number("needed-gravity", n -> design(n.get("h"), n.get("t")).setting("gravity")),
                figure(
                        "spring-boots",
                        "# px",
                        Trial.of("jumper", "", "jump-speed=" + 2 * v).setting("jump-height")),
                choice(
                        "same-time",
                        "small big",
                        () -> assertThat(List.of(time(400, 800), time(1000, 500), time(500, 2000), time(900, 1800)))
                                .containsExactly(0.5, 2.0, 0.25, 0.5)),
                choice(
                        "wrong-sign",
                        "down",
                        () -> assertThat(Program.named("Jump")
                                        .replacing("vy = -JUMP_SPEED", "vy = JUMP_SPEED")
                                        .output(folder))
                                .contains("peak: 0.0 px")));
    }

    @Test
    void theFixedStepGivesEveryComputerTheDesignersJump() {
        for (String fps : List.of("30", "60", "120", "144")) {
            assertThat(page.card("four-computers").press("Fixed step").run(fps).peak())
                    .isCloseTo(earth.peak(), within(1e-6));
        }
    }

    @Test
    void theMissingHeightIsHalfAStepAtTakeOffSpeed() {
        assertThat(h - earth.peak()).isCloseTo(v / RATE / 2, within(1e-6));
    }

    @Test
    void runningDoesNotChangeTheHeight() {
        assertThat(page.card("designer").play("0:+right 0:+jump").run().peak()).isEqualTo(earth.peak());
    }

    @Test
    void theStepByStepJumpIsTheDesignersJump() {
        assertThat(page.card("step-by-step").press("Play a jump").run().peak()).isEqualTo(earth.peak());
    }

    @Test
    void theRunThatAnswersEachPredictionIsTheOneAskedAbout() {
        assertThat(page.prediction("predict-halve-both").sim().opening().label())
                .isEqualTo("350 and 875");
        assertThat(page.prediction("predict-snappier").sim().opening().label()).isEqualTo("Top in 0.2 s");
    }

    private void theFormulasPutTheTopInTheGap(Puzzle puzzle, Map<String, Double> n) {
        double speed = 2 * n.get("h") / n.get("t");
        double gravity = speed / n.get("t");
        assertThat(solved(puzzle).press("Run and jump").run().at(n.get("t")).x())
                .isCloseTo(((Goals<?>) puzzle.aim()).goals().get(0).wallX(), within(1e-6));
        assertThat(passes(puzzle, "jump-speed=" + speed, "gravity=" + gravity)).isTrue();
        // The same height in half the time comes down before the wall.
        assertThat(advice(puzzle, "jump-speed=" + 2 * speed, "gravity=" + 4 * gravity))
                .contains("wrong place");
        assertThat(advice(puzzle, "jump-speed=" + 1.1 * speed, "gravity=" + gravity))
                .contains("Lower the jump speed");
    }

    private static double height(double speed, double gravity) {
        return speed * speed / (2 * gravity);
    }

    private static double time(double speed, double gravity) {
        return Trial.of("jumper", "", "jump-speed=" + speed, "gravity=" + gravity)
                .setting("apex-time");
    }

    private static Trial design(double height, double time) {
        return Trial.of("jumper", "", "jump-height=" + height, "apex-time=" + time);
    }
}
