package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LandingLessonTest extends LessonFacts {
    private final Trial sinking =
            page.card("no-position").press("No position fix").run();
    private final Trial plummeting =
            page.card("no-velocity").press("No velocity fix").run();
    private final Trial left = page.card("whole-pixels").press("Rounded left").run();
    private final Trial right = page.card("whole-pixels").press("Rounded right").run();
    private final Trial exact =
            page.card("whole-pixels").press("Keep fractions").run();
    private final Trial buzzing =
            page.card("buzzing-ball").press("Rest speed 5").run();
    private final Trial settling =
            page.card("buzzing-ball").press("Rest speed 40").run();
    private final Trial restless =
            new Page.Card(page.challenge("stop-the-buzz").pose(0).sim()).run();
    private final double nudge = exact.setting("gravity") / RATE;

    LandingLessonTest() {
        super("landing");
    }

    @Override
    List<String> quotations() {
        double g = buzzing.setting("gravity");
        double rate = buzzing.setting("rate");
        double kept = 100 * buzzing.setting("restitution");
        return List.of(
                quote("landing # times a second", RATE),
                quote(
                        "leaves the feet # px deep",
                        -sinking.step(sinking.landingStep()).height()),
                quote("gravity adds #.# px/s and", nudge),
                quote(
                        "sinks #.# px every second",
                        sinking.at(2).height() - sinking.at(3).height()),
                quote(") of # px/s. Step off", plummeting.at(1).vy()),
                quote("walks at # px/s, which is about #.## px a step", exact.setting("run-speed"), moved(exact, 1)),
                quote("with `x` at # and covered # px", left.step(0).x(), moved(left, 120)),
                quote("This game takes # steps a second", restless.setting("rate")),
                quote("enough speed for # real bounces", realBounces(restless)),
                "keeps at least 8 bounces",
                quote("to the right into # px and a move to the left into # px", moved(right, 1), moved(left, 1)),
                quote(
                        "covers # px one way and # px the other, when both should be # px",
                        moved(right, 120),
                        moved(left, 120),
                        moved(exact, 120)),
                quote("first nudge is only #.## px", nudge / RATE),
                quote("It takes # steps", right.landingStep()),
                quote("true in just # of every 60 steps", (double) right.states().subList(300, 360).stream()
                        .filter(Motion::onGround)
                        .count()),
                quote("#% here", kept),
                quote("takes # steps a second, with gravity of # px/s². Its ball keeps #%", rate, g, kept),
                quote("the rest speed is # px/s", buzzing.setting("rest-speed")),
                quote("level off at #.# px/s", -buzzing.end().vy()),
                quote("adds # ÷ #, or about # px/s", g, rate, g / rate),
                quote(
                        "rest speed of # px/s, the ball settles after #.# s",
                        settling.setting("rest-speed"),
                        settling.landingTime()),
                "a rest speed of 15 px/s",
                "`vy = 0;`",
                "crawl right at 30 px/s",
                quote("Each step moves it #.## px", 30 / RATE));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                choice(
                        "predict-position",
                        "sinks",
                        () -> assertThat(sinking.at(9).height() - sinking.at(10).height())
                                .isCloseTo(nudge, within(1e-6))),
                choice("predict-velocity", "plummets", this::storedSpeedShowsOnlyOffTheLedge),
                choice("predict-flag", "ignored", () -> {
                    Trial stuck = page.card("no-flag").press("No flag fix").run();
                    assertThat(stuck.jumps()).isEqualTo(1);
                    assertThat(stuck.end().height()).isCloseTo(0, within(1e-9));
                    assertThat(stuck.end().onGround()).isFalse();
                    assertThat(page.card("no-flag").press("All three").run().jumps())
                            .isEqualTo(2);
                }),
                choice(
                        "predict-whole-pixels",
                        "left",
                        () -> assertThat(moved(left, 120)).isGreaterThan(moved(right, 120))),
                choice("predict-rest", "never", () -> {
                    // A state that repeats itself exactly will do so for ever.
                    assertThat(buzzing.at(60).vy()).isCloseTo(buzzing.step(1799).vy(), within(1e-9));
                    assertThat(buzzing.states()).noneMatch(Motion::onGround);
                    assertThat(buzzing.states().subList(300, 1800)).allMatch(state -> state.height() == 0);
                }),
                challenge("stop-the-buzz", this::theRuleOfThumbStopsTheBuzz),
                choice("diagnose", "velocity", this::storedSpeedShowsOnlyOffTheLedge),
                number(
                        "one-step-of-gravity",
                        n -> Trial.of("bounce", "", "gravity=" + n.get("g"), "rate=" + n.get("rate"))
                                .step(1)
                                .vy()),
                choice(
                        "standing-still",
                        "gravity put-back",
                        () -> assertThat(page.card("steady-strip").run().states())
                                .allMatch(state -> state.onGround() && state.vy() == 0 && state.height() == 0)),
                figure(
                        "slow-snail",
                        "# px",
                        moved(
                                page.card("whole-pixels")
                                        .press("Rounded right")
                                        .set("run-speed=30")
                                        .run(),
                                120)),
                number("second-rebound", n -> n.get("v") * n.get("keep") * n.get("keep")));
    }

    @Test
    void storedSpeedShowsOnlyOffTheLedge() {
        Trial healthy = page.card("no-velocity").press("All three").run();
        assertThat(plummeting.at(1).height()).isEqualTo(healthy.at(1).height());
        assertThat(firstFallSpeed(plummeting)).isEqualTo(plummeting.setting("max-fall"));
        assertThat(firstFallSpeed(healthy)).isCloseTo(nudge, within(1e-9));
    }

    @Test
    void aFlickeringFlagIgnoresAllButOnePressInSix() {
        assertThat(IntStream.range(60, 120)
                        .mapToObj(step -> page.card("whole-pixels")
                                .play((step - 0.5) / RATE + ":+jump")
                                .run())
                        .filter(trial -> trial.jumps() == 1))
                .hasSize(10);
    }

    @Test
    void aRestSpeedOfFifteenWorksUntilGravityOrTheStepGrows() {
        Page.Card marginal = page.card("buzzing-ball").set("rest-speed=15");
        assertThat(marginal.run().end().onGround()).isTrue();
        assertThat(marginal.set("gravity=2479").run().end().onGround()).isFalse();
        assertThat(marginal.set("rate=10").run().end().onGround()).isFalse();
    }

    private void theRuleOfThumbStopsTheBuzz(Puzzle puzzle, Map<String, Double> n) {
        Trial start = new Page.Card(puzzle.sim()).run();
        double oneStep = n.get("g") / start.setting("rate");
        double stuck = oneStep * start.setting("restitution") / (1 + start.setting("restitution"));
        assertThat(-start.end().vy()).isCloseTo(stuck, within(1e-6));
        assertThat(realBounces(start)).isEqualTo(10);
        for (int speed = 0; speed <= 3.5 * oneStep; speed++) {
            assertThat(passes(puzzle, "rest-speed=" + speed))
                    .as("%d px/s", speed)
                    .isEqualTo(speed >= oneStep);
        }
        assertThat(advice(puzzle, "rest-speed=" + (oneStep - 1))).contains("Raise the rest speed");
        assertThat(advice(puzzle, "rest-speed=" + 4 * oneStep)).contains("Lower the rest speed");
    }

    /** How many times the ball leaves the floor. */
    private static double realBounces(Trial trial) {
        return (double) IntStream.range(1, trial.states().size())
                .filter(step ->
                        trial.step(step - 1).height() == 0 && trial.step(step).height() > 0)
                .count();
    }

    private static double moved(Trial trial, int steps) {
        return Math.abs(trial.step(steps).x() - trial.step(0).x());
    }

    private static double firstFallSpeed(Trial trial) {
        return trial.states().stream()
                .filter(state -> !state.onGround())
                .findFirst()
                .orElseThrow()
                .vy();
    }
}
