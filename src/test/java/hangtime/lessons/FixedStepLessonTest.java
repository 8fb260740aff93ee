package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import hangtime.engine.StepClock;
import hangtime.sims.gameloop.GameLoop;
import hangtime.sims.gameloop.LoopState;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FixedStepLessonTest extends LessonFacts {
    private final Trial slow = page.card("slow-game").run();
    private final Trial saving = page.card("saving-up").press("8 fps").run();
    private final Page.Card hitch = page.card("long-frame");
    private final Trial uncapped = hitch.press("Accumulator").run();
    private final Trial giantStep = hitch.press("One step per frame").run();
    private final Trial capped = hitch.press("Capped").run();
    private final Page.Card slides = page.card("three-slides");
    private final Page.Card jumps = page.card("integrators");
    private final Trial tuned = slides.press("Factor").run("60 fps");
    private final double factor = tuned.setting("factor");

    /** The last frame before the freeze. */
    private final int frozen = 30;

    FixedStepLessonTest() {
        super("fixed-step");
    }

    @Override
    List<String> quotations() {
        double cap = capped.setting("max-frame");
        return List.of(
                quote("which last # ms each", 1000 / slow.setting("fps")),
                quote("at # ms each", 1000 / slow.setting("rate")),
                quote(
                        "Steps still cost # ms, but now each frame brings # ms",
                        1000 / saving.setting("rate"),
                        1000 / saving.setting("fps")),
                quote("frame # takes one step", firstFrameTaking(saving, 1)),
                quote("Each frame leaves # ms more", leftover(saving, 1)),
                quote("leave #, # and # ms", leftover(saving, 1), leftover(saving, 2), leftover(saving, 3)),
                quote("brings that to # ms", leftover(saving, 3) + 1000 / saving.setting("fps")),
                quote(
                        "the game takes # steps a second",
                        read(
                                "steps",
                                page.card("saving-up").press("16 fps").run().at(1))),
                "**16 fps**",
                "a factor just under 1",
                quote("back to # steps a second", uncapped.setting("rate")),
                quote("slides at # px/s", uncapped.setting("speed")),
                quote(
                        "# px short of a thin wall, the computer freezes for # s",
                        uncapped.end().x() - frame(uncapped, frozen).x(),
                        uncapped.setting("hitch")),
                quote("moves # px at once", change("x", giantStep, frozen + 1)),
                quote("takes # ordinary steps", change("steps", uncapped, frozen + 1)),
                quote("limit it to #.## s", cap),
                quote(
                        "costs # steps, and the crate moves # px",
                        change("steps", capped, frozen + 1),
                        change("x", capped, frozen + 1)),
                quote("At # steps a second, that is only #.# ms", RATE, 1000 / RATE),
                quote("designed to be # px high", peak("Average", "120")),
                quote("at 30 fps, our order reaches #.# px", peak("Gravity first", "30")),
                quote("| the old velocity | #.# px | #.# px |", peak("Move first", "30"), peak("Move first", "144")),
                quote(
                        "| the new velocity | #.# px | #.# px |",
                        peak("Gravity first", "30"),
                        peak("Gravity first", "144")),
                quote("| their average | #.# px | #.# px |", peak("Average", "30"), peak("Average", "144")),
                quote("`vx *= #.#`", factor),
                quote("slides # px at # fps", tuned.end().x(), tuned.setting("fps")),
                "| Slide | 30 fps | 60 fps | 144 fps |",
                row("Factor"),
                row("Rate"),
                row("Rate, fixed step"),
                quote(
                        "ln(#.#) is #.#####, a factor of #.# a frame at 60 fps is a rate of #.## a second",
                        factor,
                        Math.log(factor),
                        factor,
                        -60 * Math.log(factor)),
                "An old game ran at 50 fps",
                "within 20 px",
                "A game's steps are 10 ms long");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-two-steps", firstFrameTaking(saving, 2), 0),
                choice("predict-hitch", "wall", () -> {
                    assertThat(frame(uncapped, frozen + 1).onGround()).isTrue();
                    assertThat(uncapped.end().x()).isLessThan(uncapped.setting("wall"));
                    assertThat(giantStep.end().x()).isGreaterThan(giantStep.setting("wall"));
                }),
                choice("predict-blend", "behind", () -> {
                    Trial latest = page.card("smooth").run("Latest");
                    Trial blended = page.card("smooth").run("Blended");
                    assertThat(IntStream.range(firstFrameTaking(latest, 1), latest.landingStep()))
                            .isNotEmpty()
                            .allMatch(n -> read("drawn-x", blended.step(n)) < read("drawn-x", latest.step(n)));
                }),
                amount("predict-explicit", 140 + 700.0 / 30 / 2, 0.05),
                amount("predict-slide", 2 * tuned.end().x(), 0.05),
                challenge("port-the-slide", this::theFormulaFindsTheOldSlide),
                number("left-over", n -> {
                    StepClock clock = new StepClock(100);
                    clock.advance(Math.round(n.get("held") * 1e6));
                    clock.advance(Math.round(n.get("frame") * 1e6));
                    return clock.fraction() * 10;
                }),
                choice("if-for-while", "half", () -> {
                    Program atSixty = Program.named("GameLoop").replacing("1.0 / 55", "1.0 / 60");
                    assertThat(atSixty.output(folder).subList(0, 6)).allMatch(line -> line.contains(": 2 steps"));
                    assertThat(atSixty.replacing("while (", "if (").output(folder))
                            .allMatch(line -> line.contains(": 1 steps"));
                }),
                number(
                        "capped-steps",
                        n -> change(
                                "steps",
                                hitch.press("Capped")
                                        .set("rate=" + n.get("rate"), "hitch=" + n.get("hitch"))
                                        .run(),
                                frozen + 1)),
                number("where-to-draw", n -> {
                    // Frames of 1 ms, so that the first step is followed by the time that is held.
                    Trial run = Trial.of(
                            "game-loop", "", "fps=1000", "rate=100", "drawing=blended", "speed=" + 100 * n.get("move"));
                    return 100 + read("drawn-x", frame(run, 10 + n.get("held").intValue()));
                }),
                number("factor-to-rate", n -> {
                    Trial old = slides.press("Factor")
                            .set("factor=" + n.get("factor"))
                            .run("30 fps");
                    return Math.log(old.step(0).vx() / old.step(1).vx()) * n.get("fps");
                }),
                choice("changes-the-jump", "explicit shorter", () -> {
                    double usual = fixedPeak("Gravity first", "30");
                    assertThat(fixedPeak("Gravity first", "60")).isEqualTo(usual);
                    assertThat(fixedPeak("Move first", "30")).isGreaterThan(usual);
                    assertThat(peak("Gravity first", "120")).isGreaterThan(peak("Gravity first", "60"));
                }));
    }

    @Test
    void withAFixedStepEachIntegratorGivesOneAnswerOnEveryComputer() {
        for (String button : List.of("Move first", "Gravity first", "Average")) {
            assertThat(List.of("60", "120", "144")).allMatch(fps -> fixedPeak(button, fps) == fixedPeak(button, "30"));
        }
    }

    @Test
    void theProgramMatchesTheSimulatorThroughAHitch() throws Exception {
        Trial run = Trial.of("game-loop", "", "fps=55", "hitch=2", "speed=2000", "damping=rate", "drawing=blended");
        assertThat(Program.named("GameLoop").output(folder))
                .isEqualTo(IntStream.of(1, 2, 3, 4, 5, 6, 29)
                        .mapToObj(n -> quote(
                                "frame #: # steps, x = #.#, drawn at #.#",
                                n,
                                change("steps", run, n),
                                frame(run, n).x(),
                                read("drawn-x", frame(run, n))))
                        .toList());
    }

    private void theFormulaFindsTheOldSlide(Puzzle puzzle, Map<String, Double> n) {
        Trial old = Trial.of(
                "game-loop",
                "",
                "fps=50",
                "step=variable",
                "speed=1500",
                "damping=factor",
                "factor=" + n.get("factor"));
        assertThat(puzzle.ask()).contains(quote("slid # px", old.end().x()));
        assertThat(solved(puzzle).run("144 fps").end().x()).isCloseTo(old.end().x(), within(20.0));
        assertThat(passes(puzzle, "damping-rate=" + -50 * Math.log(n.get("factor"))))
                .isTrue();
        assertThat(advice(puzzle, "damping-rate=" + -120 * Math.log(n.get("factor"))))
                .contains("Lower the rate");
        assertThat(advice(puzzle, "damping-rate=" + -30 * Math.log(n.get("factor"))))
                .contains("Raise the rate");
    }

    private String row(String button) {
        return quote(
                "| " + button + " | # px | # px | # px |",
                IntStream.of(30, 60, 144)
                        .mapToDouble(fps ->
                                slides.press(button).run(fps + " fps").end().x())
                        .toArray());
    }

    private double peak(String button, String fps) {
        return jumps.press(button).run(fps).peak();
    }

    private double fixedPeak(String button, String fps) {
        return jumps.press(button).set("step=fixed").run(fps).peak();
    }

    private static int firstFrameTaking(Trial run, int steps) {
        return IntStream.iterate(1, n -> n + 1)
                .filter(n -> change("steps", run, n) == steps)
                .findFirst()
                .orElseThrow();
    }

    private static double leftover(Trial run, int number) {
        return read("leftover-ms", frame(run, number));
    }

    /** What one frame adds to a readout. */
    private static double change(String readout, Trial run, int number) {
        return read(readout, frame(run, number)) - read(readout, frame(run, number - 1));
    }

    private static Motion frame(Trial run, int number) {
        return run.states().stream()
                .filter(state -> read("frames", state) == number)
                .findFirst()
                .orElseThrow();
    }

    private static double read(String readout, Motion state) {
        return GameLoop.SPEC.readout(readout).read((LoopState) state);
    }
}
