package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.physics.World;
import hangtime.text.Scale;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GravityLessonTest extends LessonFacts {
    private static final double METRE = Scale.PIXELS_PER_METRE;
    private static final double METRES_IN_A_MILE = 1609.344;

    private final Trial drop = page.card("long-drop").run();
    private final Trial jump = page.card("watch-vy").press("Play a jump").run();
    private final Trial light = page.card("two-balls").run("1 kg");
    private final Trial heavy = page.card("two-balls").run("10 kg");
    private final Trial fullGravity =
            page.card("half-gravity").press("Full gravity").run();
    private final double g = drop.setting("gravity");
    private final double moonSpeed = onTheMoon(2).at(1).vy() / METRE;

    GravityLessonTest() {
        super("gravity");
    }

    @Override
    List<String> quotations() {
        double first = drop.at(1).vy() / METRE;
        return List.of(
                world("Moon", "#.#"),
                world("Mars", "#.#"),
                world("Earth", "#"),
                world("Jupiter", "#"),
                quote("After 1 second it is falling at #.# metres per second (m/s). Sketch", first),
                quote("each second adds another #.# m/s", first),
                quote("position every #.# s", 0.1),
                quote("the opening throw lands # px away", fullGravity.range()),
                quote("from 3 m/s to 11 m/s in 2 s has gained # m/s, so $g$ is # m/s²", 11 - 3, (11 - 3) / 2.0),
                quote(
                        "It goes from #.# m/s to #.# m/s",
                        drop.at(2).vy() / METRE,
                        drop.at(3).vy() / METRE),
                quote(
                        "doing #.# m/s, which is about # km/h or # mph",
                        first,
                        first * 3.6,
                        first * 3600 / METRES_IN_A_MILE),
                quote(
                        "After two it is doing #.# m/s, and after three, #.# m/s",
                        drop.at(2).vy() / METRE,
                        drop.at(3).vy() / METRE),
                quote("A # kg ball and a # kg ball", light.setting("mass"), heavy.setting("mass")),
                quote("# px to the metre, which turns #.# m/s² into # px/s²", METRE, g / METRE, g),
                quote("On Earth $g$ is #.# m/s², or # px/s² at # px", g / METRE, g, METRE),
                quote("starts with `vy` at # px/s", -jump.setting("jump-speed")),
                quote(
                        "gravity adds # px/s every second",
                        jump.at(1.25).vy() - jump.at(0.25).vy()),
                quote("takes # steps a second", RATE),
                quote("adds about #.# px/s", drop.step(1).vy()),
                quote("the same #.# px/s", g / RATE),
                quote("it has fallen #.# m", (drop.step(0).height() - drop.at(1).height()) / METRE),
                quote("a 2 kg rock falls for one second and reaches #.## m/s. How fast is a 6 kg rock", moonSpeed),
                quote("text: #.## m/s", moonSpeed / 3),
                quote("text: #.## m/s", moonSpeed * 3),
                // Advice and givens, which nothing computes.
                "from 800 to 1200 px/s²",
                "Gravity is 1000 px/s²",
                "$u = 0$");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                sketch(
                        "predict-speed",
                        t -> g * t,
                        t -> g * Math.min(t, 1),
                        t -> g * Math.min(t, 1.6),
                        t -> g * t * t,
                        t -> g * Math.pow(t, 1.31)),
                choice(
                        "predict-mass",
                        "together",
                        () -> assertThat(heavy.states()).isEqualTo(light.states())),
                choice("predict-vy", "steady", this::vyStartsNegativeAndGainsTheSameInEveryStep),
                amount("predict-range", 500 * 500 * Math.sin(Math.toRadians(2 * 60)) / (g / 2), 500 / RATE),
                challenge("mystery-planet", this::twoReadingsGiveTheHiddenGravity),
                number(
                        "speed-after",
                        n -> Trial.of("fall", "", "air=none", "height=100000", "gravity=" + n.get("g"))
                                .at(n.get("t"))
                                .vy()),
                choice(
                        "third-second",
                        "same",
                        () -> assertThat(drop.at(3).vy() - drop.at(2).vy())
                                .isCloseTo(drop.at(1).vy(), within(1e-6))),
                number(
                        "thrown-up",
                        n -> Trial.of("launch", "", "angle=90", "gravity=1000", "speed=" + n.get("u"))
                                .at(n.get("t"))
                                .vy()),
                choice("at-the-top", "no-velocity still-g", this::vyStartsNegativeAndGainsTheSameInEveryStep),
                figure("moon-drop", "#.## m/s", onTheMoon(6).at(1).vy() / METRE),
                choice(
                        "missing-plus",
                        "creeps",
                        () -> assertThat(Program.named("Falling")
                                        .replacing("vy += GRAVITY", "vy = GRAVITY")
                                        .output(folder))
                                .hasSize(3)
                                .allMatch(line -> line.contains(quote("vy = #.# px/s", g / RATE)))));
    }

    @Test
    void vyStartsNegativeAndGainsTheSameInEveryStep() {
        assertThat(jump.step(1).vy()).isNegative();
        assertThat(jump.step(jump.landingStep() - 1).vy()).isPositive();
        for (int i = 2; i < jump.landingStep(); i++) {
            assertThat(jump.step(i).vy() - jump.step(i - 1).vy()).isCloseTo(g / RATE, within(1e-9));
        }
    }

    @Test
    void theOpeningThrowPlaysByItself() {
        assertThat(page.cards().get(0).autoplay()).isTrue();
    }

    @Test
    void halfTheGravityDoublesTheTimeAndTheRangeOfTheOpeningThrow() {
        Trial half = page.card("half-gravity").press("Half gravity").run();
        assertThat(fullGravity.states())
                .isEqualTo(page.card("same-throw").press("Earth").run().states());
        assertThat(half.setting("gravity")).isEqualTo(g / 2);
        assertThat(half.landingTime() / fullGravity.landingTime()).isCloseTo(2, within(0.02));
        assertThat(half.range() / fullGravity.range()).isCloseTo(2, within(0.02));
    }

    /** The readings are rounded as the scene rounds them, and no known world's gravity passes as a guess. */
    private void twoReadingsGiveTheHiddenGravity(Puzzle puzzle, Map<String, Double> n) {
        Trial fall = new Page.Card(puzzle.sim()).run();
        double gained = (Math.rint(fall.at(1.75).vy()) - Math.rint(fall.at(0.5).vy())) / METRE;
        assertThat(puzzle.sim().mystery()).isTrue();
        assertThat(fall.setting("gravity") / METRE).isCloseTo(n.get("g"), within(1e-9));
        assertThat(fall.landingTime()).isGreaterThan(2);
        assertThat(passes(puzzle, quote("#.#", gained / 1.25))).isTrue();
        assertThat(World.values()).noneMatch(world -> passes(puzzle, quote("#.##", world.gravity() / METRE)));
        assertThat(advice(puzzle, quote("#.#", fall.topFallSpeed() / METRE))).contains("the whole fall");
    }

    private String world(String name, String share) {
        Trial flight = page.card("same-throw").press(name).run();
        return quote(
                "| " + name + " | " + share + "% | # px | # px |",
                100 * flight.setting("gravity") / g,
                flight.peak(),
                flight.range());
    }

    private Trial onTheMoon(int mass) {
        double gravity = page.card("same-throw").press("Moon").run().setting("gravity");
        return Trial.of("fall", "", "air=none", "gravity=" + gravity, "mass=" + mass);
    }
}
