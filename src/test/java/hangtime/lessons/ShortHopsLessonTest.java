package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.task.Puzzle;
import hangtime.engine.Motion;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShortHopsLessonTest extends LessonFacts {
    private final Trial tap = page.card("tap-or-hold").press("Tap").run();
    private final Trial hold = page.card("tap-or-hold").press("Hold").run();
    private final Page.Card letGo = page.card("let-go");
    private final Page.Card halving = page.card("the-trap").press("Halve every frame");
    private final Trial even = page.card("heavy-fall").press("Even fall").run();
    private final Trial heavy = page.card("heavy-fall").press("Heavy fall").run();
    private final double cut = hold.setting("jump-cut");
    private final double multiplier = heavy.setting("fall-multiplier");

    ShortHopsLessonTest() {
        super("short-hops");
    }

    @Override
    List<String> quotations() {
        return List.of(
                quote("The tap peaks at #.# px and the hold at #.# px", tap.peak(), hold.peak()),
                quote("at # px/s. If the player lets go", hold.setting("jump-speed")),
                quote("Ours keeps #% of the speed", 100 * cut),
                quote("A full jump peaks at #.# px", hold.peak()),
                quote("about #% of the height, which is the share of the speed", 100 * (1 - cut)),
                quote(
                        "Only about #% of the height is left",
                        100 * letGo.press("At once").run().peak() / hold.peak()),
                quote("makes #.# × cut × cut", hold.peak()),
                quote("| at once | #.# px |", letGo.press("At once").run().peak()),
                quote(
                        "| after 0.1 s | #.# px |",
                        letGo.press("After 0.1 s").run().peak()),
                quote(
                        "| after 0.2 s | #.# px |",
                        letGo.press("After 0.2 s").run().peak()),
                quote("| never | #.# px |", letGo.press("Never").run().peak()),
                quote("Since #.## × #.## is about #.#", cut, cut, cut * cut),
                quote("keeping #% of the speed leaves about #%", 100 * cut, 100 * cut * cut),
                "\\frac{v_0^2}{2g}",
                "At 1 there is no cut, and every jump is full. At 0 the rise stops dead",
                "vy *= 0.5;",
                "| 30 fps | 60 fps | 120 fps | 144 fps |",
                row("Halve every frame"),
                row("Cut once"),
                row("Cut once, fixed step"),
                quote("gravity #.# times as strong", multiplier),
                quote("Both jumps peak at #.# px", heavy.peak()),
                quote("drops from #.## s to #.## s", even.landingTime(), heavy.landingTime()),
                quote("Are #.## and #.# the right numbers?", cut, multiplier),
                "Adding 15 to `vy`",
                quote("adds # px/s on one computer and # px/s on the other", 15 * 30, 15 * 144),
                "`vy` by 0.9 in every frame");
    }

    @Override
    List<Answer> answers() {
        return List.of(
                amount("predict-cut", instantTap(cut), 0.1),
                choice(
                        "predict-every-frame",
                        "slow",
                        () -> assertThat(halving.run("30").peak()
                                        / halving.run("144").peak())
                                .isCloseTo(3, within(0.25))),
                choice("predict-weight", "sooner", () -> {
                    assertThat(heavy.peak()).isEqualTo(even.peak());
                    assertThat(heavy.landingStep()).isLessThan(even.landingStep());
                }),
                challenge("tune-the-feel", this::eachSliderDoesOneJob),
                number("after-the-cut", n -> {
                    Trial hop = letGo.press("At once")
                            .set("jump-speed=" + n.get("v"), "jump-cut=" + n.get("cut"))
                            .run();
                    return hop.step(1).vy() - hop.setting("gravity") / RATE;
                }),
                number("smallest-hop", n -> {
                    Page.Card full = letGo.set("jump-height=" + n.get("h"));
                    return full.set("jump-speed=" + full.run().setting("jump-speed") * n.get("cut"))
                            .run()
                            .setting("jump-height");
                }),
                choice(
                        "late-release",
                        "nothing",
                        () -> assertThat(heights(Trial.of("jumper", "0:+jump 0.5:-jump")))
                                .isEqualTo(heights(Trial.of("jumper", "0:+jump")))),
                choice(
                        "frame-bugs",
                        "add multiply",
                        () -> assertThat(spread(halving))
                                .isGreaterThan(2 * spread(page.card("the-trap").press("Cut once")))),
                choice("missed-gap", "time", () -> assertThat(heavy.range()).isLessThan(even.range())));
    }

    @Test
    void aCutOfOneLeavesEveryJumpFullAndACutOfZeroStopsTheRiseDead() {
        assertThat(letGo.press("At once").set("jump-cut=1").run().peak()).isEqualTo(hold.peak());
        Trial stopped = letGo.press("After 0.1 s").set("jump-cut=0").run();
        assertThat(stopped.peak()).isEqualTo(stopped.at(0.1).height());
    }

    @Test
    void theReleaseButtonsLetGoWhenTheirLabelsSay() {
        for (String seconds : List.of("0.1", "0.2")) {
            assertThat(letGo.press("After " + seconds + " s").run().peak())
                    .isEqualTo(letGo.play("0:+jump " + seconds + ":-jump").run().peak());
        }
    }

    private void eachSliderDoesOneJob(Puzzle puzzle, Map<String, Double> n) {
        Trial leap = solved(puzzle).press("Leap").run();
        double rise = leap.setting("apex-time");
        double fall = rise / Math.sqrt(leap.setting("fall-multiplier"));
        double hinted = Math.rint(20 * Math.sqrt((n.get("low") + 3) / hold.peak())) / 20;
        assertThat(leap.setting("jump-cut")).isEqualTo(hinted);
        assertThat(instantTap(hinted)).isBetween(n.get("low"), n.get("low") + 6);
        assertThat(leap.setting("run-speed") * (rise + fall)).isBetween(n.get("near"), n.get("near") + 10);
        assertThat(leap.peak()).isEqualTo(hold.peak());
        assertThat(advice(puzzle, "jump-cut=0", "fall-multiplier=1"))
                .contains("Raise the jump cut", "Raise the fall multiplier");
        assertThat(advice(puzzle, "jump-cut=1", "fall-multiplier=4"))
                .contains("Lower the jump cut", "Lower the fall multiplier");
    }

    /** The formula's height for the speed that is kept, less the half step that stepping loses. */
    private double instantTap(double share) {
        double speed = hold.setting("jump-speed") * share;
        return speed * speed / (2 * hold.setting("gravity")) - speed / RATE / 2;
    }

    private String row(String button) {
        Page.Card card = page.card("the-trap").press(button);
        return quote(
                "| " + button + " | #.# px | #.# px | #.# px | #.# px |",
                IntStream.of(30, 60, 120, 144)
                        .mapToDouble(fps -> card.run(String.valueOf(fps)).peak())
                        .toArray());
    }

    /** How much two computers disagree, as a share of the lower hop. */
    private static double spread(Page.Card card) {
        double slow = card.run("30").peak();
        double fast = card.run("144").peak();
        return Math.abs(slow - fast) / Math.min(slow, fast);
    }

    private static List<Double> heights(Trial trial) {
        return trial.states().stream().map(Motion::height).toList();
    }
}
