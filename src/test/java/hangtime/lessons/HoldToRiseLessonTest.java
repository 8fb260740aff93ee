package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HoldToRiseLessonTest extends LessonFacts {
    private static final double LONG_FALL = 0.4;

    private final Page.Card bob = page.card("bob");
    private final Trial hold = bob.press("Hold").run();
    private final Trial tap = bob.press("Tap").run();
    private final Page.Card ninja = page.card("forces").press("Ninja");
    private final Page.Card celeste = page.card("forces").press("Celeste");
    private final Page.Card four = page.card("four-jumpers");
    private final Playthrough ninjaJump =
            Playthrough.of(page.card("three-states").play("0:+jump"));
    private final Playthrough jumpAndDrop =
            Playthrough.of(page.card("three-states").press("Jump and drop"));
    private final double speed = hold.setting("jump-speed");
    private final double gravity = hold.setting("gravity");
    private final double holdTime = hold.setting("hold-time");

    HoldToRiseLessonTest() {
        super("hold-to-rise");
    }

    @Override
    List<String> quotations() {
        double plain = hold.setting("jump-height");
        double metre = 100;
        return List.of(
                quote("off at # px/s, his gravity is # px/s², and his hold time is #.## s", speed, gravity, holdTime),
                quote("quickest tap peaks at #.# px", tap.peak()),
                "\\frac{v_0^2}{2g}",
                quote("that is # + #.# = #.# px", speed * holdTime, plain, speed * holdTime + plain),
                quote("The simulator gives #.# px", hold.peak()),
                "mass is 1 kg",
                quote("weight) is # N", gravity / metre),
                quote("legs push with # N", (gravity - hold.step(1).vy() * RATE) / metre),
                quote("at less than # px/s", celeste.run().setting("hang-speed")),
                quote("Ninja needs #.# s", ninja.run().setting("recharge")),
                row("Earth"),
                row("Bob"),
                row("Ninja"),
                row("Celeste"),
                quote("After #.# s of falling", LONG_FALL),
                quote("full jump, which lasts #.## s", ninjaJump.trial().landingTime()),
                quote("that drop lasts #.## s", dropSteps() / RATE),
                quote("Its fall lasts #.## s", ninjaJump.longestFall() / RATE),
                "`vy` at −200 px/s");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                // The hold's first step is the one that a tap has too.
                amount("predict-hold", tap.peak() + (holdTime - 1 / RATE) * (speed - gravity / RATE), 1e-6),
                choice(
                        "predict-net-force",
                        "zero",
                        () -> assertThat(gain(page.card("forces").press("Bob").run(), 0.3 + holdTime / 2))
                                .isZero()),
                choice("predict-face", "drop", () -> {
                    assertThat(ninjaJump.longestFall()).isLessThan(StepClock.steps(LONG_FALL));
                    assertThat(jumpAndDrop.longestFall()).isGreaterThan(StepClock.steps(LONG_FALL));
                }),
                challenge("design-a-hold", this::theHoldTimeLeavesTheTapAlone),
                number("held-height", n -> n.get("v") * n.get("t") + design(n.get("v"))),
                choice("balanced", "standing holding", () -> {
                    assertThat(List.of(gain(hold, 2), gain(hold, holdTime / 2))).containsOnly(0.0);
                    assertThat(gain(hold, 2 * holdTime)).isCloseTo(gravity / RATE, within(1e-9));
                    assertThat(gain(hold, holdTime + speed / gravity)).isCloseTo(gravity / RATE, within(1e-9));
                }),
                choice(
                        "press-again",
                        "nothing",
                        () -> assertThat(bob.play("0:+jump 0.03:-jump 0.05:+jump")
                                        .run()
                                        .peak())
                                .isEqualTo(bob.play("0:+jump 0.03:-jump").run().peak())),
                choice("which-state", "jumping", () -> {
                    JumperState state = (JumperState) tap.at((speed - 200) / gravity);
                    assertThat(state.vy()).isCloseTo(-200, within(1e-6));
                    assertThat(state.phase()).isEqualTo(JumperState.Phase.JUMPING);
                }),
                choice("time-to-aim", "hang", () -> {
                    Page.Card hanging = bob.set("hang-speed=160");
                    assertThat(hanging.press("Hold").run().landingStep()).isGreaterThan(hold.landingStep());
                    assertThat(hanging.press("Tap").run().peak()).isEqualTo(tap.peak());
                    assertThat(bob.set("rise-drag=4").press("Tap").run().peak()).isLessThan(tap.peak());
                    assertThat(bob.set("gravity=1500").press("Tap").run().peak())
                            .isGreaterThan(tap.peak());
                }),
                number("extra-hold", n -> n.get("extra") / n.get("v")));
    }

    @Test
    void theDemonstrationReachesTheFlag() {
        assertThat(Playthrough.of(page.card("stepping-stones").press("Show me")).reachesTheFlag())
                .isTrue();
    }

    @Test
    void eachOfTheFourHoldsItsWayToADifferentShelf() {
        assertThat(Stream.of("Earth", "Bob", "Ninja", "Celeste")
                        .map(lane -> four.press("Hold").run(lane).end().height()))
                .containsExactly(128.0, 192.0, 64.0, 96.0);
    }

    @Test
    void theProgramMatchesBob() throws Exception {
        assertThat(Program.named("HoldJump").output(folder)).isEqualTo(lines(bob));
    }

    @Test
    void theProgramMatchesTheJumperWithRiseDragAndHang() throws Exception {
        assertThat(Program.named("HoldJump")
                        .replacing("RISE_DRAG = 0", "RISE_DRAG = 4.35")
                        .replacing("HANG_SPEED = 0", "HANG_SPEED = 160")
                        .output(folder))
                .isEqualTo(lines(bob.set("rise-drag=4.35", "hang-speed=160")));
    }

    private void theHoldTimeLeavesTheTapAlone(Puzzle puzzle, Map<String, Double> n) {
        Trial small = solved(puzzle).press("Tap").run();
        assertThat(small.setting("gravity")).isCloseTo(gravity, within(1e-6));
        assertThat(small.peak())
                .isBetween(n.get("low"), n.get("low") + 10)
                .isEqualTo(
                        solved(puzzle).set("hold-time=0.4").press("Tap").run().peak());
        assertThat(small.setting("hold-time") - (n.get("high") - n.get("low")) / small.setting("jump-speed"))
                .isBetween(0.0, 0.05);
    }

    private static List<String> lines(Page.Card card) {
        return Stream.of(0.0, 0.05, 0.1, 1.0)
                .map(held -> {
                    Playthrough jump = Playthrough.of(card.play("0:+jump " + held + ":-jump"));
                    String face = jump.longestFall() < StepClock.steps(LONG_FALL) ? "never alarmed" : "alarmed";
                    return quote(
                            "held #.## s: peak #.# px, lands in step #, " + face,
                            held,
                            jump.lastPeak(),
                            jump.trial().landingStep());
                })
                .toList();
    }

    private String row(String lane) {
        return quote(
                "| " + lane + " | #.# px | #.# px |",
                four.press("Tap").run(lane).peak(),
                four.press("Hold").run(lane).peak());
    }

    private double design(double jumpSpeed) {
        return bob.set("jump-speed=" + jumpSpeed).run().setting("jump-height");
    }

    /** From the last step on the tower to the landing, as the drop's label counts it. */
    private long dropSteps() {
        List<Integer> landings = jumpAndDrop.stepsWith(JumpEvent.LANDED);
        return 1
                + IntStream.range(landings.get(0), landings.get(1))
                        .filter(step -> !jumpAndDrop.step(step).onGround())
                        .count();
    }

    /** How much vy changes in the step after a moment. */
    private static double gain(Trial trial, double seconds) {
        return trial.at(seconds + 1 / RATE).vy() - trial.at(seconds).vy();
    }
}
