package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Motion;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BounceAndFrictionLessonTest extends LessonFacts {
    private final Trial bounce = page.card("half-bounce").run();
    private final Trial shove = page.card("one-shove").press("Shove").run();
    private final Trial hardShove =
            page.card("double-shove").press("Hard shove").run();
    private final Trial gentle = page.card("two-ramps").run("Gentle ramp");
    private final Trial steep = page.card("two-ramps").run("Steep ramp");
    private final Page.Card jupiter = page.card("jupiter-ramps");

    BounceAndFrictionLessonTest() {
        super("bounce-and-friction");
    }

    @Override
    List<String> quotations() {
        double g = shove.setting("gravity");
        double mu = gentle.setting("friction");
        double low = Math.toRadians(gentle.setting("slope"));
        double high = Math.toRadians(steep.setting("slope"));
        return List.of(
                "At 0 there is no bounce at all, and at 1",
                quote(
                        "height of # px. Its restitution is #.#",
                        bounce.setting("height"),
                        bounce.setting("restitution")),
                quote("a little lower, # px", firstBounce(bounce)),
                quote(
                        "that is #.# × # = # px/s²",
                        shove.setting("friction"),
                        g,
                        (shove.at(0).vx() - shove.at(1).vx())),
                quote(
                        "friction of #.#, a shove of # px/s slides the block # px",
                        hardShove.setting("friction"),
                        shove.setting("speed"),
                        shove.range()),
                quote("a shove of # px/s will", hardShove.setting("speed")),
                quote("At #° | At #°", gentle.setting("slope"), steep.setting("slope")),
                quote("| 0 | #.## | #.## |", Math.sin(low), Math.sin(high)),
                quote("| 1 | #.## | #.## |", Math.cos(low), Math.cos(high)),
                quote("both with friction of #.#", mu),
                quote(
                        "up to #.# × #.##, or about #.## of the weight. The pull is only #.##",
                        mu,
                        Math.cos(low),
                        mu * Math.cos(low),
                        Math.sin(low)),
                quote("only #.## against a pull of #.##", mu * Math.cos(high), Math.sin(high)),
                quote("gravity is #.# times", jupiter.run("Steep ramp").setting("gravity") / g),
                quote("1 px for every # px across, which is #.#°", 1 / mu, Math.toDegrees(Math.atan(mu))),
                quote(
                        "gravity is # px/s² and",
                        solved(page.challenge("park-the-block").pose(0)).run().setting("gravity")),
                "give or take 10 px",
                "The friction is 0.6",
                "drops 200 px in 400 px",
                quote("tangent is only #.#", 200.0 / 400),
                "drops 40 px in 50 px",
                quote("small, but its tangent is #.#", 40.0 / 50),
                "drops 70 px in 200 px",
                quote("tangent is #.##, so", 70.0 / 200),
                "drops 70 px in 100 px",
                quote("Its tangent is #.#, which", 70.0 / 100),
                "with 2 N. Friction could give as much as 5 N",
                "`v` at 1 and `loss` at 3");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-bounce", firstBounce(bounce), 3),
                amount("predict-slide", 4 * shove.range(), 3),
                choice("predict-jupiter", "steep", () -> {
                    for (Page.Card world : List.of(page.card("two-ramps"), jupiter, jupiter.press("Moon"))) {
                        assertThat(world.run("Gentle ramp").end().x()).isZero();
                        assertThat(world.run("Steep ramp").at(2).speed())
                                .isGreaterThan(world.run("Steep ramp").at(1).speed());
                    }
                    assertThat(jupiter.run("Steep ramp").at(1).speed())
                            .isGreaterThan(steep.at(1).speed());
                }),
                challenge("park-the-block", (puzzle, n) -> {
                    assertThat(passes(puzzle, "speed=" + n.get("v"))).isTrue();
                    assertThat(advice(puzzle, "speed=" + (n.get("v") - 20))).contains("Shove harder");
                    assertThat(advice(puzzle, "speed=" + (n.get("v") + 20))).contains("more gently");
                }),
                number("bounce-height", n -> {
                    double rebound = n.get("e") * Math.sqrt(2 * 980 * n.get("h"));
                    return rebound * rebound / (2 * 980);
                }),
                number(
                        "stopping-distance",
                        // Steps lose half of one step's move, which the question leaves out.
                        n -> slide("gravity=1000", "speed=" + n.get("v"), "friction=" + n.get("mu"))
                                        .range()
                                + n.get("v") / RATE / 2),
                choice(
                        "which-ramps",
                        "short middling",
                        () -> assertThat(DoubleStream.of(200.0 / 400, 40.0 / 50, 70.0 / 200, 70.0 / 100)
                                        .mapToObj(
                                                tan -> slide("friction=0.6", "slope=" + Math.toDegrees(Math.atan(tan))))
                                        .map(trial -> trial.end().x() > 0))
                                .containsExactly(false, true, false, true)),
                choice(
                        "friction-at-rest",
                        "matches",
                        () -> assertThat(gentle.states()).allMatch(block -> block.speed() == 0)),
                figure(
                        "moon-slide",
                        "# px",
                        100
                                * slide("gravity=50", "speed=300", "friction=0.5")
                                        .range()
                                / slide("gravity=100", "speed=300", "friction=0.5")
                                        .range()),
                choice("missing-if", "flips", () -> {
                    Program slip = Program.named("Slide").replacing("Math.abs(v) <= loss", "loss < 0");
                    double last = finalSpeed(slip);
                    assertThat(Math.abs(last)).isLessThan(294 / RATE);
                    assertThat(last * finalSpeed(slip.replacing("3 * 120", "3 * 120 + 1")))
                            .isNegative();
                }));
    }

    @Test
    void theProgramMatchesTheCards() throws Exception {
        assertThat(Program.named("Slide").output(folder))
                .isEqualTo(Stream.of(shove, hardShove, gentle, steep)
                        .map(trial -> quote(
                                "slope #, after 3 s: #.# px along, at #.# px/s",
                                trial.setting("slope"),
                                Math.hypot(trial.at(3).x(), trial.at(3).height()),
                                trial.at(3).speed()))
                        .toList());
    }

    @Test
    void theOpeningThrowsDifferAsTheirButtonsSay() {
        Page.Card card = page.card("three-landings");
        assertThat(firstBounce(card.press("Dull").run())).isCloseTo(200 * 0.2 * 0.2, within(1.0));
        assertThat(firstBounce(card.press("Bouncy").run())).isCloseTo(200 * 0.7 * 0.7, within(3.0));
        assertThat(card.press("Dull").run().range())
                .isCloseTo(card.press("Bouncy").run().range(), within(0.5));
        assertThat(card.press("Rough").run().range())
                .isLessThan(card.press("Dull").run().range() / 2);
    }

    private double finalSpeed(Program program) throws Exception {
        return Double.parseDouble(program.output(folder).get(0).replaceAll(".* at | px/s", ""));
    }

    private static Trial slide(String... settings) {
        return Trial.of(
                "bounce",
                "",
                Stream.concat(Stream.of("height=0"), Stream.of(settings)).toArray(String[]::new));
    }

    private static double firstBounce(Trial trial) {
        return trial.states().stream()
                .dropWhile(state -> state.height() > 0)
                .mapToDouble(Motion::height)
                .max()
                .orElseThrow();
    }
}
