package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.controller.JumpEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForgivingJumpsLessonTest extends LessonFacts {
    private final Page.Card race = page.card("same-keys");
    private final Page.Card ledge = page.card("off-the-ledge");
    private final Page.Card both = ledge.set("buffer-time=0.133");
    private final Page.Card early = page.card("early-press");
    private final Playthrough late = Playthrough.of(ledge.press("Last moment"));
    private final Playthrough tap = Playthrough.of(page.card("early-tap").press("Early tap"));
    private final Trial full = early.play("0:+jump").run();
    private final Motion beforeLate =
            late.step(late.stepsWith(JumpEvent.COYOTE_JUMP).get(0) - 1);
    private final double top = late.step(0).height();
    private final double coyote = late.trial().setting("coyote-time");
    private final double buffer = full.setting("buffer-time");
    private final Program program = Program.named("Forgiving");

    ForgivingJumpsLessonTest() {
        super("forgiving-jumps");
    }

    @Override
    List<String> quotations() {
        Playthrough strict = new Playthrough(race.press("Sloppy run").run("Strict"));
        Playthrough farTooEarly = Playthrough.of(early.press("0.2 s early"));
        return List.of(
                quote(
                        "first press comes # ms after it leaves",
                        1000 * (refusal(strict) - firstStepInTheAir(strict)) / RATE),
                quote("Ours lasts #.# s.", coyote),
                quote(
                        "this # px ledge peaks at #.# px",
                        top,
                        ledge.press("On the edge").run().peak()),
                quote("dropped #.# px, and is falling at # px/s", top - beforeLate.height(), beforeLate.vy()),
                quote("The late jump peaks at #.# px", late.lastPeak()),
                quote("Ours lasts #.### s.", buffer),
                quote("presses jump #.# s before landing", (full.landingStep() + 1 - refusal(farTooEarly)) / RATE),
                quote(
                        "a hop of #.# px, and the hold gives the full #.# px",
                        tap.lastPeak(),
                        Playthrough.of(page.card("early-tap").press("Early hold"))
                                .lastPeak()),
                quote(
                        "6 frames of coyote time\". At 60 fps that is #.# s, but at 144 fps it is only #.### s",
                        6 / 60.0,
                        6 / 144.0),
                quote(
                        "At # steps a second, that makes # steps and # steps",
                        RATE,
                        StepClock.steps(coyote),
                        StepClock.steps(buffer)),
                "Divide milliseconds by 1000",
                "50 ms before landing",
                quote("That is # ms, so the press is still", 1000 * 0.1),
                quote("0.02 s\n    why: That is only # ms", 1000 * 0.02),
                "0.05 s after running off",
                "0.12 s before landing",
                "`coyoteLeft = 0;`");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-late", beforeLate.height() + full.peak(), 1e-6),
                choice("predict-early", "nothing", () -> {
                    assertThat(Playthrough.of(early.press("0.2 s early")).jumps())
                            .isEqualTo(1);
                    assertThat(Playthrough.of(early.press("0.1 s early")).jumps())
                            .isEqualTo(2);
                }),
                choice(
                        "predict-tap",
                        "hop",
                        () -> assertThat(tap.stepsWith(JumpEvent.CUT))
                                .hasSize(1)
                                .isEqualTo(tap.stepsWith(JumpEvent.BUFFERED_JUMP))),
                challenge("fair-windows", this::eachWindowEndsBetweenItsTwoPresses),
                choice("which-window", "buffer", () -> {
                    Page.Card eager = beforeLanding(0.05).set("buffer-time=0");
                    assertThat(misses(eager.set("buffer-time=0.1"))).isZero();
                    assertThat(misses(eager.set("buffer-time=0.02"))).isOne();
                    assertThat(misses(eager.set("coyote-time=0.1"))).isOne();
                }),
                number("extra-ledge", n -> {
                    Page.Card runner = ledge.set("run-speed=" + n.get("v"));
                    return lastTakeOff(runner.set("coyote-time=" + n.get("t")))
                            - lastTakeOff(runner.set("coyote-time=0"));
                }),
                number("counted-in-frames", n -> n.get("n") * (1000 / n.get("fps"))),
                choice("which-presses", "ran-off before", () -> {
                    assertThat(misses(afterRunningOff(0.05))).isZero();
                    assertThat(misses(both.play("0:+jump 0.04:-jump 0.05:+jump")))
                            .isOne();
                    assertThat(misses(beforeLanding(0.12))).isZero();
                    assertThat(misses(afterRunningOff(0.12))).isOne();
                }),
                choice(
                        "not-emptied",
                        "double",
                        () -> assertThat(
                                        program.replacing("coyoteLeft = 0;", "").output(folder))
                                .anyMatch(line -> line.startsWith("two quick presses: jumps 2"))
                                .anyMatch(line -> line.startsWith("late: jumps 1"))
                                .anyMatch(line -> line.startsWith("too early: jumps 1"))),
                choice(
                        "wrong-button",
                        "pogo",
                        () -> assertThat(program.replacing("if (jumpPressed) {", "if (jumpDown) {")
                                        .output(folder))
                                .anyMatch(line -> line.startsWith(
                                        quote("never let go: jumps #", Math.ceil(2 / full.landingTime()))))));
    }

    @Test
    void bothReachTheFlagInAPerfectRunButOnlyTheForgivingOneInASloppyRun() {
        for (String lane : List.of("Strict", "Forgiving")) {
            Playthrough perfect = new Playthrough(race.press("Perfect run").run(lane));
            assertThat(perfect.reachesTheFlag()).isTrue();
            assertThat(perfect.misses()).isZero();
        }
        Playthrough strict = new Playthrough(race.press("Sloppy run").run("Strict"));
        Playthrough forgiving = new Playthrough(race.press("Sloppy run").run("Forgiving"));
        assertThat(strict.reachesTheFlag()).isFalse();
        assertThat(strict.misses()).isOne();
        assertThat(forgiving.reachesTheFlag()).isTrue();
        assertThat(forgiving.stepsWith(JumpEvent.COYOTE_JUMP)).hasSize(1);
        assertThat(forgiving.stepsWith(JumpEvent.BUFFERED_JUMP)).hasSize(1);
    }

    @Test
    void tooLateMissesByASingleStep() {
        assertThat(refusal(Playthrough.of(ledge.press("Too late"))))
                .isEqualTo(late.stepsWith(JumpEvent.COYOTE_JUMP).get(0) + 1);
    }

    @Test
    void theProgramMatchesTheJumperOnBothSidesOfEachWindow() throws Exception {
        assertThat(program.output(folder))
                .containsExactly(
                        line("late", "0:+right 0.54:+jump"),
                        line("too late", "0:+right 0.55:+jump"),
                        line("early", "0:+jump 0.45:-jump 0.58:+jump"),
                        line("too early", "0:+jump 0.45:-jump 0.575:+jump"),
                        line("early tap", "0:+jump 0.45:-jump 0.65:+jump 0.68:-jump"),
                        line("two quick presses", "0:+jump 0.025:-jump 0.05:+jump"),
                        line("never let go", "0:+jump"));
    }

    private void eachWindowEndsBetweenItsTwoPresses(Puzzle puzzle, Map<String, Double> n) {
        assertThat(List.of("Late", "Too late", "Early", "Too early"))
                .map(button -> misses(solved(puzzle).press(button)))
                .containsExactly(0L, 1L, 0L, 1L);
        assertThat(passes(puzzle, "coyote-time=" + (n.get("late") + 0.03), "buffer-time=" + (n.get("early") + 0.03)))
                .isTrue();
        assertThat(advice(puzzle, "coyote-time=0", "buffer-time=0"))
                .contains("Lengthen the coyote time", "Lengthen the buffer");
        assertThat(advice(puzzle, "coyote-time=0.4", "buffer-time=0.4"))
                .contains("Shorten the coyote time", "Shorten the buffer");
    }

    private String line(String name, String input) {
        Playthrough run = Playthrough.of(both.play(input));
        return quote(name + ": jumps #, last peak #.# px", (double) run.jumps(), run.lastPeak());
    }

    private Page.Card beforeLanding(double seconds) {
        return early.play("0:+jump 0.45:-jump " + (full.landingTime() - seconds) + ":+jump");
    }

    private Page.Card afterRunningOff(double seconds) {
        return both.play("0:+right " + (firstStepInTheAir(late) / RATE + seconds) + ":+jump");
    }

    /** Where a runner is at the last press that still gives a jump. */
    private static double lastTakeOff(Page.Card card) {
        Playthrough walk = Playthrough.of(card.play("0:+right"));
        int step = firstStepInTheAir(walk) - 1;
        while (misses(card.play("0:+right " + (step + 0.5) / RATE + ":+jump")) == 0) {
            step++;
        }
        return walk.step(step).x();
    }

    private static long misses(Page.Card card) {
        return Playthrough.of(card).misses();
    }

    private static int refusal(Playthrough run) {
        return run.stepsWith(JumpEvent.REFUSED_IN_AIR).get(0);
    }

    private static int firstStepInTheAir(Playthrough run) {
        return IntStream.iterate(0, step -> step + 1)
                .filter(step -> !run.step(step).onGround())
                .findFirst()
                .orElseThrow();
    }
}
