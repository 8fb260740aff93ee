package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerminalVelocityLessonTest extends LessonFacts {
    private final Trial opening = page.card("capped-drop").run();
    private final Trial noAir = page.card("three-crates").run("No air");
    private final Trial capped = page.card("three-crates").run("Cap");
    private final Trial dragged = page.card("three-crates").run("Drag");
    private final Trial light = page.card("heavy-crate").run("1 kg");
    private final Trial heavy = page.card("heavy-crate").run("4 kg");
    private final Page.Card platform = page.card("thin-platform");
    private final double cap = opening.topFallSpeed();
    private final double g = opening.setting("gravity");

    TerminalVelocityLessonTest() {
        super("terminal-velocity");
    }

    @Override
    List<String> quotations() {
        Trial fast = platform.run("No air");
        double thickness = fast.setting("platform");
        double size = fast.setting("size");
        double arrival = fast.states().stream()
                .filter(state -> state.height() >= fast.setting("platform-height"))
                .mapToDouble(Motion::vy)
                .max()
                .orElseThrow();
        return List.of(
                quote("after about #.# s, it reaches # px/s", cap / g, cap),
                quote("One has a cap of # px/s", capped.topFallSpeed()),
                quote("terminal velocity is also # px/s", terminalSpeed(1)),
                quote("a straight line | #.## s", noAir.landingTime()),
                quote("then flat | #.## s", capped.landingTime()),
                quote("flattens gradually | #.## s", dragged.landingTime()),
                quote("After a fall of # px", capped.setting("height")),
                quote("The # kg crate has a terminal velocity of # px/s", light.setting("mass"), light.topFallSpeed()),
                quote("of the **# kg** crate", heavy.setting("mass")),
                quote("towards # px/s, twice the light one's", terminalSpeed(4)),
                quote("level off at # px/s if mass still cancelled", cap),
                quote("head for # px/s if drag grew only", 4 * cap),
                quote(
                        "At 1 kg, its terminal velocity in air is # px/s",
                        new Page.Card(page.challenge("load-the-crate").pose(0).sim())
                                .run()
                                .topFallSpeed()),
                quote("heads for # px/s", terminalSpeed(4)),
                quote("At # px/s, a character takes #.# s to cross a screen 540 px tall", cap, 540 / cap),
                quote("landed at more than # px/s", Math.floor(noAir.topFallSpeed() / 100) * 100),
                quote("arrives moving #.# px a step", arrival / RATE),
                "**Platform height** to 200",
                quote("\\frac{#}{#} = #.#", cap, RATE, cap / RATE),
                quote("# + # = # px here. A move of #.# px", thickness, size, thickness + size, cap / RATE),
                quote("to # and then adds #.#, so the crate moves at #.# px/s", cap, g / RATE, cap + g / RATE),
                "Gravity is 1000 px/s²",
                "A ball 6 px tall falls 15 px in each step",
                quote("text: 4 px\n    why: The ball and the platform make # px", 4 + 6),
                quote("text: 7 px\n    why: Being thicker than the ball is not enough. Together they make # px", 7 + 6),
                quote("Together they make # px, and a 15 px move cannot", 10 + 6));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                choice(
                        "predict-race",
                        "cap",
                        () -> assertThat(dragged.landingTime() - capped.landingTime())
                                .isStrictlyBetween(0.0, 0.2)),
                sketch(
                        "predict-heavy",
                        t -> withDrag(2 * cap, t),
                        t -> withDrag(cap, t),
                        t -> withDrag(4 * cap, t),
                        t -> Math.min(g * t, 2 * cap),
                        t -> g * t),
                choice("predict-platform", "sometimes", () -> {
                    assertThat(platform.set("platform-height=200", "mass=100")
                                    .run("No air")
                                    .end()
                                    .height())
                            .isEqualTo(200);
                    assertThat(platform.run("No air").end().height()).isZero();
                    assertThat(platform.set("platform-height=200")
                                    .run("No air")
                                    .end()
                                    .height())
                            .isEqualTo(200);
                }),
                challenge("load-the-crate", this::theMassGoesWithTheSquareOfTheSpeed),
                number("longest-move", n -> n.get("cap") / n.get("rate")),
                number(
                        "capped-speed",
                        n -> Trial.of("fall", "", "gravity=1000", "height=100000", "max-fall=" + n.get("cap"))
                                .at(n.get("t"))
                                .vy()),
                choice(
                        "skydiver",
                        "balanced no-acceleration",
                        () -> assertThat(light.at(7).vy()).isCloseTo(light.at(6).vy(), within(0.01))),
                figure(
                        "safe-platform",
                        "# px",
                        IntStream.of(4, 7, 10, 16)
                                .filter(TerminalVelocityLessonTest::alwaysCatchesTheBall)
                                .min()
                                .orElseThrow()),
                choice(
                        "wrong-order",
                        "over",
                        () -> assertThat(Program.named("SpeedLimit")
                                        .replacing("vy += GRAVITY * DT;", "")
                                        .replacing("y += vy * DT;", "vy += GRAVITY * DT; y += vy * DT;")
                                        .output(folder)
                                        .subList(1, 4))
                                .allMatch(line -> line.contains(quote("vy = #.# px/s", cap + g / RATE)))));
    }

    @Test
    void theCappedCrateIsCaughtAtEveryHeightOnTheSlider() {
        for (int height = 180; height <= 260; height++) {
            assertThat(platform.set("platform-height=" + height)
                            .run("Cap")
                            .end()
                            .height())
                    .isEqualTo(height);
        }
    }

    @Test
    void theHeavyCrateHasNearlyReachedItsTerminalSpeedWhenItLands() {
        assertThat(heavy.topFallSpeed() / terminalSpeed(4)).isStrictlyBetween(0.98, 1.0);
    }

    @Test
    void theCrateWithNoAirWouldCrossTheScreenInUnderAQuarterOfASecond() {
        assertThat(540 / noAir.topFallSpeed()).isLessThan(0.25);
    }

    private void theMassGoesWithTheSquareOfTheSpeed(Puzzle puzzle, Map<String, Double> n) {
        double times = n.get("v") / new Page.Card(puzzle.sim()).run().setting("max-fall");
        assertThat(passes(puzzle, "mass=" + times * times)).isTrue();
        assertThat(solved(puzzle).set("height=1000000").run().end().vy()).isCloseTo(n.get("v"), within(0.01));
        assertThat(advice(puzzle, "mass=" + times)).contains("Add mass");
        assertThat(advice(puzzle, "mass=10")).contains("Take some mass off");
    }

    /** The speed of a fall against drag that grows with its square. */
    private double withDrag(double terminal, double seconds) {
        return terminal * Math.tanh(g * seconds / terminal);
    }

    private double terminalSpeed(int mass) {
        return page.card("three-crates")
                .set("height=1000000", "mass=" + mass)
                .run("Drag")
                .end()
                .vy();
    }

    private static boolean alwaysCatchesTheBall(int thickness) {
        return IntStream.range(200, 215)
                .allMatch(height -> Trial.of(
                                        "fall",
                                        "",
                                        "max-fall=" + 15 * RATE,
                                        "size=6",
                                        "platform=" + thickness,
                                        "platform-height=" + height)
                                .end()
                                .height()
                        == height);
    }
}
