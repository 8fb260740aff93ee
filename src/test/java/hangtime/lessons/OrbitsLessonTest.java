package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.engine.Flight;
import hangtime.engine.Motion;
import hangtime.engine.Script;
import hangtime.engine.Spec;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrbitsLessonTest extends LessonFacts {
    private final Trial near = page.card("near-and-far").run("Near");
    private final Trial far = page.card("near-and-far").run("Far");
    private final Trial faster = page.card("too-fast").press("Faster").run();
    private final Trial circle = page.card("too-fast").press("Circle").run();
    private final Trial slower = page.card("too-fast").press("Slower").run();
    private final Trial free = page.card("breaking-free").press("Just enough").run();
    private final Trial held = page.card("breaking-free").press("Just too slow").run();
    private final double gm = circle.setting("gm");
    private final double radius = circle.setting("radius");

    OrbitsLessonTest() {
        super("orbits");
    }

    @Override
    List<String> quotations() {
        double v = Math.sqrt(gm / radius);
        double axis = 1 / (2 / radius - Math.pow(held.setting("speed"), 2) / gm);
        return List.of(
                quote(
                        "At # px/s it is still falling",
                        page.card("harder-throws").press("Faster still").run().setting("speed")),
                quote(
                        "At # px from the centre, this planet's pull gives an acceleration of # px/s²",
                        near.setting("radius"),
                        pull(near)),
                quote("give at # px?", far.setting("radius")),
                "by 3 × 3, not by 3 × 2",
                quote(
                        "at # px the pull is # million ÷ # ÷ # = # px/s²",
                        radius,
                        gm / 1e6,
                        radius,
                        radius,
                        pull(circle)),
                "`x / r` is 1 and `y / r` is 0",
                quote("# million ÷ #, which is # px/s", gm / 1e6, radius, v),
                quote("At # px it is only # px/s", far.setting("radius"), Math.sqrt(gm / far.setting("radius"))),
                quote(
                        "A launch at # px/s makes a circle. What path does a launch at # px/s",
                        circle.setting("speed"),
                        faster.setting("speed")),
                quote(
                        "climbs to # px from the centre, slowing to # px/s",
                        distances(faster).getMax(),
                        faster.states().stream()
                                .mapToDouble(Motion::speed)
                                .min()
                                .orElseThrow()),
                quote("launch point at # px/s again", faster.step(lap(faster)).speed()),
                quote(
                        "At # px/s the moon dips to # px",
                        slower.setting("speed"),
                        distances(slower).getMin()),
                quote(
                        "At # px/s the moon gets about # px away, and takes # s",
                        held.setting("speed"),
                        2 * axis - radius,
                        measure(held, "period")),
                quote("At # px/s it never does", free.setting("speed")),
                quote("about #.##, times", Math.sqrt(2)),
                "within 5 px",
                // The station is about 400 km up, and the Earth's radius is 6371 km.
                quote("about #% as strong", 100 * Math.pow(6371.0 / (6371 + 400), 2)),
                quote("from #.# px to #.# px", measure(circle, "nearest"), measure(circle, "farthest")),
                "At 100 px from a planet's centre",
                "text: 180 px/s",
                "text: 270 px/s",
                "text: 390 px/s",
                quote("1.41 × 200, or about # px/s", Math.sqrt(2) * 200),
                "150 px/s, as it is harder to turn");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-pull", pull(far), 1e-6),
                choice("predict-faster", "oval", () -> {
                    assertThat(distances(faster).getMax()).isGreaterThan(2 * radius);
                    assertThat(faster.step(lap(faster)).height()).isCloseTo(radius, within(0.1));
                }),
                amount("predict-escape", Math.sqrt(2 * gm / radius), 0.5),
                challenge("make-a-circle", (puzzle, n) -> {
                    assertThat(passes(
                                    puzzle,
                                    "speed=" + Math.sqrt(solved(puzzle).run().setting("gm") / n.get("r"))))
                            .isTrue();
                    assertThat(advice(puzzle, "speed=" + (n.get("v") - 5)))
                            .contains("faster")
                            .doesNotContain("slowly");
                    assertThat(advice(puzzle, "speed=" + (n.get("v") + 5)))
                            .contains("slowly")
                            .doesNotContain("faster");
                }),
                number(
                        "weaker-pull",
                        n -> pull(Trial.of(
                                "orbit", "", "gm=" + (long) (n.get("a") * 100 * 100), "radius=" + 100 * n.get("k")))),
                number("circle-speed", n -> {
                    double r = n.get("r");
                    return Math.sqrt(r
                            * pull(Trial.of("orbit", "", "gm=" + (long) (n.get("v") * n.get("v") * r), "radius=" + r)));
                }),
                choice(
                        "comes-back",
                        "slower faster",
                        () -> assertThat(IntStream.of(180, 270, 300, 390)
                                        .mapToObj(speed -> Trial.of("orbit", "", "gm=8000000", "speed=" + speed))
                                        .map(trial -> measure(trial, "laps") > 0))
                                .containsExactly(true, true, false, false)),
                choice(
                        "gravity-off",
                        "straight",
                        () -> assertThat(Trial.of("orbit", "", "gm=0").states())
                                .allMatch(moon -> moon.vx() == 300 && moon.vy() == 0)),
                choice("far-side", "both-least", () -> {
                    Motion farSide = faster.step(lap(faster) / 2);
                    assertThat(faster.states())
                            .allMatch(moon ->
                                    moon.speed() > farSide.speed() - 0.1 && distance(moon) < distance(farSide) + 0.1);
                }),
                figure("heavy-station", "# px/s", Math.sqrt(gm / radius)));
    }

    @Test
    void theOpeningThrowsLandFurtherRoundAndThenMiss() {
        Page.Card card = page.card("harder-throws");
        Motion slow = card.press("Slow").run().end();
        Motion fast = card.press("Faster").run().end();
        assertThat(slow.onGround() && fast.onGround()).isTrue();
        assertThat(fast.height()).isLessThan(slow.height());
        assertThat(card.press("Faster still").run().end().onGround()).isFalse();
    }

    @Test
    void theLaunchThatIsJustTooSlowIsNotTakenForTheEscapeSpeed() {
        assertThat(page.prediction("predict-escape").mark("400").correct()).isFalse();
        assertThat(page.prediction("predict-escape")
                        .mark(String.valueOf(1.4 * 300))
                        .correct())
                .isTrue();
    }

    @Test
    void theLastTwoLaunchesLieEitherSideOfTheEscapeSpeed() {
        assertThat(Math.sqrt(2 * gm / radius)).isBetween(held.setting("speed"), free.setting("speed"));
        assertThat(measure(free, "laps")).isZero();
        assertThat(measure(held, "farthest")).isCloseTo(1600, within(5.0));
    }

    @Test
    void theProgramMatchesTheThreeLaunches() throws Exception {
        assertThat(Program.named("Orbit").output(folder))
                .isEqualTo(Stream.of(slower, circle, faster)
                        .map(trial -> quote(
                                "# px/s: from #.# to #.# px away, in # steps",
                                trial.setting("speed"),
                                distances(trial).getMin(),
                                distances(trial).getMax(),
                                lap(trial)))
                        .toList());
    }

    @Test
    void movingBeforeSpeedingUpOpensTheCircleIntoASpiral() throws Exception {
        String circling = Program.named("Orbit")
                .replacing("x += vx * DT;", "")
                .replacing("y += vy * DT;", "")
                .replacing("vx += ax * DT;", "x += vx * DT; y += vy * DT; vx += ax * DT;")
                .output(folder)
                .get(1);
        // Explicit Euler widens a circle by about 4π × v × dt in a lap.
        double gain = 4 * Math.PI * circle.setting("speed") / RATE;
        assertThat(Double.parseDouble(circling.replaceAll(".* to | px away.*", "")))
                .isCloseTo(radius + gain, within(gain / 10));
    }

    /** A moon starts straight above the centre, so its first step's pull is all in vy. */
    private static double pull(Trial trial) {
        return trial.step(1).vy() * RATE;
    }

    private static double distance(Motion moon) {
        return Math.hypot(moon.x(), moon.height());
    }

    /** Over the first lap. */
    private static DoubleSummaryStatistics distances(Trial trial) {
        return trial.states().stream()
                .limit(lap(trial) + 1)
                .mapToDouble(OrbitsLessonTest::distance)
                .summaryStatistics();
    }

    private static int lap(Trial trial) {
        return (int) Math.ceil(measure(trial, "period") * RATE);
    }

    private static double measure(Trial trial, String name) {
        return measure(trial.spec(), trial, name);
    }

    private static <S extends Motion> double measure(Spec<S> spec, Trial trial, String name) {
        return spec.measure(name).read(Flight.forecast(spec, "", trial.settings(), Script.EMPTY));
    }
}
