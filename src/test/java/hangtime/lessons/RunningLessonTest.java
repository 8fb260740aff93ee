package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.controller.JumpEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunningLessonTest extends LessonFacts {
    private final Page.Card footwork = page.card("footwork");
    private final Page.Card bob = page.card("wall");
    private final Playthrough start = Playthrough.of(page.card("standing-start").press("Accelerate"));
    private final Playthrough gentle = Playthrough.of(page.card("shove").press("Gentle shove"));
    private final Playthrough hard = Playthrough.of(page.card("shove").press("Hard shove"));
    private final Trial fall = page.card("steering").press("Fall drag").run();
    private final double top = bob.run().setting("run-speed");
    private final double accel = bob.run().setting("run-accel");
    private final double drag = bob.run().setting("run-drag");
    private final double ramp = top / accel;
    private final double balance = accel / fall.setting("fall-drag");
    private final Program program = Program.named("Running");

    RunningLessonTest() {
        super("running");
    }

    @Override
    List<String> quotations() {
        return List.of(
                quote("accelerates at # px/s² up to # px/s", accel, top),
                "After 0.5 s in all",
                quote("takes # ÷ # = #.# s", top, accel, ramp),
                quote(
                        "he covers # px. The other #.# s adds # px, making # px",
                        top * ramp / 2,
                        0.5 - ramp,
                        top * (0.5 - ramp),
                        top * (0.5 - ramp / 2)),
                quote("the simulator gets #.# px", start.distance()),
                "1 for right, −1 for left and 0 for neither",
                quote("Bob's is #.## a second", drag),
                quote("keeping #.# of the speed in each frame at 60 fps", Math.exp(-drag / 60)),
                quote(
                        "sliding at # px/s. Damping stops him in about # px. Now he is shoved at # px/s",
                        gentle.step(1).vx(),
                        tens(gentle.distance()),
                        hard.step(1).vx()),
                quote("About # px\n    correct: true", tens(hard.distance())),
                quote("starting from # on the ruler", hard.step(0).x()),
                quote("slides about # ÷ #.##, or # px", top, drag, top / drag),
                quote(
                        "**Grippy** slides about # px and **Icy** about # px",
                        tens(slide(footwork.press("Grippy"))),
                        tens(slide(footwork.press("Icy")))),
                quote("a fall drag of # a second", fall.setting("fall-drag")),
                quote(
                        "# ÷ # = # px/s, and he lands at # px/s",
                        accel,
                        fall.setting("fall-drag"),
                        balance,
                        fall.step(fall.landingStep()).vx()),
                quote("glued to the wall for the #.# s", ramp),
                "**Nudge** of 0.1 s",
                "give or take 5. A **Dash** of 0.6 s",
                "150 px/s",
                quote("from # px/s to # px/s in 0.1 s", top, top / 2));
    }

    @Override
    List<Answer> answers() {
        return List.of(
                // Updating the velocity first gains half a step at top speed.
                amount("predict-start", top * (0.5 - ramp / 2) + top / RATE / 2, 0.01),
                choice(
                        "predict-slide",
                        "double",
                        () -> assertThat(hard.distance()).isCloseTo(2 * gentle.distance(), within(1e-3))),
                choice("predict-fall", "levels", () -> {
                    assertThat(fall.step(fall.landingStep() - 6).vx()).isCloseTo(balance, withinPercentage(5));
                    assertThat(fall.step(fall.landingStep()).vx()).isCloseTo(balance, withinPercentage(5));
                }),
                challenge("park-it", this::theHintsLeadToTheParkingSpace),
                number("turn-round", n -> {
                    Trial turn = bob.set("run-speed=" + n.get("v"), "run-accel=" + n.get("a"))
                            .play("0:+right 0.5:-right 0.5:+left")
                            .run();
                    return IntStream.iterate(0, step -> step + 1)
                                    .filter(step -> turn.at(0.5 + step / RATE).vx() < 1e-6 - n.get("v"))
                                    .findFirst()
                                    .orElseThrow()
                            / RATE;
                }),
                number("slide-length", n -> {
                    double rule = n.get("v") / n.get("k");
                    assertThat(slide(bob.set("run-speed=" + n.get("v"), "run-drag=" + n.get("k"))))
                            .isCloseTo(rule, withinPercentage(5));
                    return rule;
                }),
                choice("shorter-slide", "drag speed", () -> {
                    assertThat(slide(bob.set("run-drag=10"))).isLessThan(slide(bob));
                    assertThat(slide(bob.set("run-speed=300"))).isLessThan(slide(bob));
                    assertThat(slide(bob.set("run-accel=4000", "fall-drag=10"))).isCloseTo(slide(bob), within(1e-6));
                }),
                figure(
                        "half-gone",
                        "# px/s",
                        bob.set("run-drag=" + Math.log(2) / 0.1)
                                .play("0:+right 0.5:-right")
                                .run()
                                .at(0.7)
                                .vx()),
                choice(
                        "one-sided-cap",
                        "left",
                        () -> assertThat(program.replacing("vx = Math.max(vx, -RUN_SPEED);", "")
                                        .output(folder))
                                .anyMatch(line ->
                                        line.startsWith("at top speed") && line.endsWith(quote("vx # px/s", top)))
                                .anyMatch(line -> line.endsWith("vx " + Math.round(-accel * 0.3) + " px/s"))),
                choice(
                        "sticky-wall",
                        "velocity",
                        () -> assertThat(program.replacing("    vx = 0;", "")
                                        .replacing("-1, 36", "-1, " + Math.round(ramp * RATE))
                                        .output(folder))
                                .contains(quote(
                                        "running back: x #.# px, vx 0 px/s",
                                        bob.play("0:+right").run().end().x()))));
    }

    @Test
    void theFlagCanBeReachedWithEachKindOfFootwork() {
        String brisk = "0:+right 0.05:+jump 0.25:-jump 0.55:+jump 0.8:-jump 1.1:+jump 1.6:-jump 1.85:+jump";
        String slow = "0:+right 0.15:+jump 0.5:-jump 0.82:+jump 1.1:-jump 1.4:+jump 1.8:-jump 2.1:+jump";
        assertThat(List.of(
                        footwork.press("Instant").play(brisk),
                        footwork.press("Grippy").play(brisk),
                        footwork.press("Icy").play(slow)))
                .allMatch(card -> Playthrough.of(card).reachesTheFlag());
    }

    @Test
    void bobSlidesTwoTiles() {
        assertThat(slide(bob) / LevelText.TILE).isCloseTo(2, within(0.1));
    }

    @Test
    void theWallKeepsVxAtZeroAndHeLeavesItAtOnce() {
        Playthrough run = Playthrough.of(bob.press("Hit the wall"));
        List<Integer> hits = run.stepsWith(JumpEvent.HIT_WALL);
        assertThat(hits).hasSizeGreaterThan(30).allMatch(step -> run.step(step).vx() == 0);
        assertThat(run.trial().at(1.35 + 1 / RATE).vx()).isNegative();
    }

    @Test
    void theProgramMatchesBobAtEveryStage() throws Exception {
        Trial run = page.card("steering")
                .play("0:+right 2:-right 2:+left 2.3:-left")
                .run();
        assertThat(program.output(folder))
                .containsExactly(
                        line("speeding up", run.at(0.1)),
                        line("at top speed", run.at(0.3)),
                        line("falling", run.at(0.8)),
                        line("at the wall", run.at(2)),
                        line("running back", run.at(2.3)),
                        line("sliding", run.at(2.4)),
                        line("stopped", run.at(3.9)));
    }

    private void theHintsLeadToTheParkingSpace(Puzzle puzzle, Map<String, Double> n) {
        assertThat(solved(puzzle).press("Nudge").run().at(0.1).vx()).isCloseTo(n.get("nudge"), within(1e-6));
        Playthrough dash = Playthrough.of(solved(puzzle).press("Dash"));
        assertThat(dash.trial().at(0.6).x() - dash.step(0).x()).isCloseTo(240 - 8000 / n.get("nudge"), within(2.0));
        assertThat(dash.distance()).isCloseTo(n.get("park"), within(10.0));
    }

    private static String line(String name, Motion state) {
        return quote(name + ": x #.# px, vx ", state.x()) + Math.round(state.vx()) + " px/s";
    }

    /** How far it goes after letting go at top speed, on a floor with room to stop. */
    private static double slide(Page.Card card) {
        Trial run = card.set("level=" + ".".repeat(60) + "|S")
                .play("0:+right 1:-right")
                .run();
        return run.end().x() - run.at(1).x();
    }

    private static double tens(double distance) {
        return 10 * Math.rint(distance / 10);
    }
}
