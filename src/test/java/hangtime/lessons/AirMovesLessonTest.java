package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.sim.Shortcut;
import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import hangtime.sims.jumper.controller.JumpEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AirMovesLessonTest extends LessonFacts {
    private final Page.Card timing = page.card("timing");
    private final Trial single = timing.play("0:+jump").run();
    private final Trial twice = timing.press("At the top").run();
    private final Trial stale = page.card("half-retuned").press("Gravity only").run();
    private final Trial retuned = page.card("half-retuned").press("Update both").run();
    private final Page.Card flipping = page.card("mid-air-flip");
    private final double scale = twice.setting("air-jump-scale");
    private final double speed = twice.setting("jump-speed");
    private final double gravity = twice.setting("gravity");
    private final Program program = Program.named("AirMoves");

    AirMovesLessonTest() {
        super("air-moves");
    }

    @Override
    List<String> quotations() {
        double added = twice.peak() - single.peak();
        return List.of(
                quote("Ours is #.#.", scale),
                quote("The first jump peaks at #.# px", single.peak()),
                quote("added about #% of a full jump", 100 * added / single.peak()),
                quote("#.# × #.# = #.##", scale, scale, scale * scale),
                quote("adds #.# px, for a peak of #.# px", added, twice.peak()),
                "which is 1 normally and −1 when flipped",
                "`vy * down < 0`",
                "\\frac{2h}{t^2}",
                quote("from # px to # px", single.setting("jump-height"), retuned.setting("jump-height")),
                quote("the jump peaks at #.# px", stale.peak()),
                quote(
                        "<kbd>1</kbd> to <kbd>#</kbd>",
                        page.card("tuner").card().buttons().size()),
                quote("falling at 400 px/s when it makes an air jump. Its take-off speed is # px/s", speed),
                quote("−# px/s\n    why: That adds", speed * scale - 400),
                quote("# × #.# = #", speed, scale, speed * scale),
                "`vy` at −300 px/s");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-double", rise(speed, gravity) + rise(speed * scale, gravity), 0.1),
                choice("predict-flip", "dips", () -> {
                    Trial run = flipping.press("Fall and flip").run();
                    assertThat(run.at(0.75).vy())
                            .isPositive()
                            .isLessThan(run.at(0.65).vy());
                    assertThat(run.states()).allMatch(state -> state.height() > 0);
                    assertThat(run.end().height()).isGreaterThan(run.step(0).height());
                    assertThat(run.end().onGround()).isTrue();
                }),
                amount("predict-stale", rise(speed, 2 * gravity), 0.1),
                challenge("power-up", this::eachSliderDoesOneJob),
                number("triple", n -> {
                    Page.Card first = timing.set("jump-height=" + n.get("h"));
                    Page.Card weaker = first.set("jump-speed=" + first.run().setting("jump-speed") * n.get("s"));
                    return n.get("h") + 2 * weaker.run().setting("jump-height");
                }),
                choice("while-falling", "replaced", () -> {
                    Playthrough late = Playthrough.of(timing.press("Late"));
                    int step = late.stepsWith(JumpEvent.AIR_JUMP).get(0);
                    assertThat(late.step(step - 1).vy()).isPositive();
                    assertThat(late.step(step).vy() - gravity / RATE).isCloseTo(-speed * scale, within(1e-6));
                }),
                choice(
                        "no-refill",
                        "once",
                        () -> assertThat(program.replacing("    airJumpsLeft = AIR_JUMPS;", "")
                                        .output(folder))
                                .startsWith(
                                        line("on the floor", timing),
                                        line("on the ceiling", timing.set("air-jumps=0")))),
                choice("upside-down", "screen multiplier", () -> {
                    Trial run = timing.play("0:+flip").run();
                    assertThat(run.step(14).vy()).isCloseTo(-300, within(25.0));
                    assertThat(run.step(15).height()).isGreaterThan(run.step(14).height());
                    assertThat(run.step(15).vy() - run.step(14).vy())
                            .isCloseTo(-gravity * run.setting("fall-multiplier") / RATE, within(1e-6));
                }),
                choice(
                        "unmirrored",
                        "stays",
                        () -> assertThat(program.replacing("-speed * down", "-speed")
                                        .output(folder))
                                .contains("on the ceiling: peak 0.0 px, lands in step 1")),
                number("quicker", n -> {
                    Page.Card before = timing.set("gravity=" + n.get("g"));
                    return before.set("apex-time=" + before.run().setting("apex-time") / n.get("n"))
                            .run()
                            .setting("gravity");
                }));
    }

    @Test
    void theFirstFlagNeedsTheAirJump() {
        Page.Card shown = page.card("double-jump").press("Show me");
        assertThat(Playthrough.of(shown).reachesTheFlag()).isTrue();
        assertThat(Playthrough.of(shown.set("air-jumps=0")).reachesTheFlag()).isFalse();
    }

    @Test
    void theSlalomReachesItsFlagWithAJumpOnTheCeiling() {
        Playthrough run = Playthrough.of(page.card("slalom").press("Show me"));
        assertThat(run.reachesTheFlag()).isTrue();
        assertThat(run.stepsWith(JumpEvent.JUMP))
                .isNotEmpty()
                .allMatch(step -> run.step(step).down() < 0);
    }

    @Test
    void theTunersFlagIsOutOfReachUntilTheJumpIsHigher() {
        Page.Card leap = page.card("tuner").play("0:+jump 0.05:+left 0.8:-left");
        Shortcut.Nudge higher = leap.card().buttons().get(0).nudges().get(0);
        double height = leap.settings().get(higher.quantity()) + 6 * higher.by();
        assertThat(Playthrough.of(leap).reachesTheFlag()).isFalse();
        assertThat(Playthrough.of(leap.set("jump-height=" + height)).reachesTheFlag())
                .isTrue();
    }

    @Test
    void anAirJumpAddsTheSameHeightWheneverItStartsAndALateOneGoesFurthest() {
        for (String button : List.of("At the top", "Early", "Late")) {
            Playthrough run = Playthrough.of(timing.press(button));
            Motion before = run.step(run.stepsWith(JumpEvent.AIR_JUMP).get(0) - 1);
            assertThat(run.lastPeak() - before.height()).isCloseTo(rise(speed * scale, gravity), within(0.1));
            assertThat(run.trial().peak()).isLessThanOrEqualTo(twice.peak());
            assertThat(run.trial().range())
                    .isLessThanOrEqualTo(timing.press("Late").run().range());
        }
    }

    @Test
    void updatingBothKeepsTheTimeToTheTop() {
        assertThat(retuned.setting("apex-time")).isCloseTo(single.setting("apex-time"), within(1e-9));
        assertThat(stale.setting("gravity")).isCloseTo(retuned.setting("gravity"), within(1e-9));
    }

    @Test
    void theProgramMatchesTheJumperEitherWayUpAndAfterRetuning() throws Exception {
        assertThat(program.output(folder))
                .containsExactly(
                        line("on the floor", timing),
                        line("on the ceiling", timing),
                        line("retuned", timing.set("jump-height=160")));
    }

    private void eachSliderDoesOneJob(Puzzle puzzle, Map<String, Double> n) {
        Trial jump = solved(puzzle).press("Double").run();
        assertThat(single.peak() + rise(speed * jump.setting("air-jump-scale"), gravity))
                .isBetween(n.get("top"), n.get("top") + 10);
        Playthrough mash = Playthrough.of(solved(puzzle).press("Mash"));
        assertThat((double) mash.jumps()).isEqualTo(n.get("total"));
        assertThat(mash.stepsWith(JumpEvent.JUMP)).hasSize(1);
        assertThat(advice(puzzle, "air-jumps=" + n.get("total").intValue())).contains("Allow fewer air jumps");
    }

    /** The program's line for a press every 0.4 s, each held until the step before the next. */
    private static String line(String name, Page.Card card) {
        Trial run = card.play(IntStream.range(0, 4)
                        .mapToObj(press -> 0.4 * press + ":+jump " + (0.4 * press + 0.39) + ":-jump")
                        .collect(Collectors.joining(" ")))
                .run();
        return quote(name + ": peak #.# px, lands in step #", run.peak(), run.landingStep());
    }

    /** The formula's height, less the half step that stepping loses. */
    private static double rise(double takeOff, double pull) {
        return takeOff * takeOff / (2 * pull) - takeOff / RATE / 2;
    }
}
