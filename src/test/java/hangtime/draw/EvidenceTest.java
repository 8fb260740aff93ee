package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.RecordingPen.Kind;
import hangtime.draw.RecordingPen.Mark;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Script;
import hangtime.engine.StepClock;
import hangtime.sims.Trial;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import hangtime.sims.launch.LaunchPainter;
import hangtime.text.Scale;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A picture shows what the words beside it ask the student to see. */
class EvidenceTest {
    private static final Area SCENE = new Area(0, 0, Painter.MIN_WIDTH, Painter.MIN_HEIGHT);
    private static final double BALL_RADIUS = 8;
    private static final String FOUR_TAPS =
            "0.275:+jump 0.325:-jump 0.7:+jump 0.75:-jump 1.375:+jump 1.425:-jump 1.8:+jump 1.85:-jump";

    /** The marks are above this, and the lanes and notes under it. */
    private static final double LANES_TOP = 26;

    @Test
    void everyEventHasItsOwnMarkAndEqualOnesShareANote() {
        List<Mark> strip = timeline("fault=pogo", "0:+jump 2:-jump", 3);
        assertThat(marks(strip)).containsExactly("1", "2", "3");
        assertThat(words(strip)).containsSequence("1", "jumped", "2", "3", "jumped: with no new press");
        assertThat(marks(timeline("fault=flicker/while-moving", FOUR_TAPS, 3))).containsExactly("1", "2", "3", "4");
    }

    @Test
    void notesThatHaveNoRoomAreCountedAndRefusalsStay() {
        // Two taps are refused, and the other two make a jump and a cut each.
        List<Mark> strip = timeline("fault=flicker", FOUR_TAPS, 3);
        assertThat(marks(strip)).containsExactly("1", "2", "3", "4", "5", "6");
        assertThat(words(strip)).containsSequence("2", "5", "jumped", "and 2 more");
        assertThat(words(strip)).anyMatch(text -> text.startsWith("refused"));
    }

    @Test
    void anEventKeepsItsNumberWhenEarlierOnesScrollAway() {
        // A jump starts every 86 steps, so the last 2.5 s of 4 s hold the fourth to the sixth.
        assertThat(marks(timeline("fault=pogo", "0:+jump", 4))).containsExactly("4", "5", "6");
    }

    @Test
    void aRunThatFitsTheTimelineKeepsItsFirstEvent() {
        assertThat(marks(timeline("fault=pogo/on-release", "0:+jump 2:-jump", 4)))
                .containsExactly("1", "2", "3");
    }

    @Test
    void narrowStateBlocksAreStillNamed() {
        // Three jumps, and the key.
        assertThat(words(timeline("fault=pogo", "0:+jump 2:-jump", 3)))
                .filteredOn(text -> text.matches("jump|J"))
                .hasSize(4);
    }

    @Test
    void aFaultInTheWalkHasItsWalksMeasured() {
        // 180 steps each way, of 50 / 120 px, which (int) makes a whole pixel to the left and nothing to the right.
        assertThat(creep("whole-pixels")).contains("start", "180 px left", "0 px right");
        assertThat(creep("whole-pixels/keep-fractions")).contains("75 px left", "75 px right");
        assertThat(creep("whole-pixels/round")).contains("0 px left", "0 px right");
        assertThat(creep("none")).doesNotContain("start");
    }

    @Test
    void aPlotKeepsAFallInViewWhileNothingOnItChanges() {
        Graph height = new PlotAxes<JumperState>()
                .fit(
                        played("level=ledge run-speed=200", "0:+right 3.5:-right", 4),
                        List.of(JumperSpec.SPEC.readout("height")),
                        SCENE)
                .get(0);
        assertThat(height.fromTime()).isZero();
        assertThat(height.high()).isGreaterThan(200);
    }

    @Test
    void theForcesOnAThrowTouchTheBallAndStayInTheScene() {
        Experiment<Ball> ball = new Experiment<>(Launch.SPEC, Trial.settings(Launch.SPEC, "drag=0.008"), Lane.SINGLE);
        Picture<Ball> picture = picture(ball, Instrument.FORCES);
        LaunchPainter painter = new LaunchPainter();
        Camera camera = painter.aim(picture, SCENE);
        ball.launch(Script.EMPTY);
        for (int step = 0; step < StepClock.RATE; step++) {
            Ball now = ball.runners().get(0).state();
            List<Mark> arrows = new RecordingPen(SCENE)
                    .record(pen -> new Arrows<>(pen, SCENE, picture, Labels.ofNewFrame(pen))
                            .paint(ball.runners().get(0), camera.x(now.x()), camera.y(now.height())));
            assertThat(arrows).isNotEmpty().allMatch(mark -> mark.bounds().bottom() <= SCENE.bottom());
            assertThat(arrows)
                    .filteredOn(mark -> mark.kind() == Kind.LINE)
                    .allSatisfy(shaft -> assertThat(shaft.bounds()
                                    .distanceTo(Area.around(camera.x(now.x()), camera.y(now.height()), 0)))
                            .isLessThan(BALL_RADIUS + 2));
            ball.playback().stepForward();
        }
    }

    private static List<String> creep(String fault) {
        Picture<JumperState> picture =
                picture(played("run-speed=50 fault=" + fault, "0:+left 1.5:-left 1.5:+right 3:-right", 3));
        JumperPainter painter = new JumperPainter();
        return words(new RecordingPen(SCENE)
                .record(pen -> Overlays.paintMoving(pen, painter, painter.aim(picture, SCENE), picture)));
    }

    /** One of two timelines that stand side by side on the narrowest card. */
    private static List<Mark> timeline(String setup, String input, double seconds) {
        List<Lane> two = List.of(new Lane("One", List.of()), new Lane("Other", List.of()));
        Picture<JumperState> picture = picture(played(two, setup, input, seconds), Instrument.SPLIT);
        Strip<JumperState> strip =
                Objects.requireNonNull(new JumperPainter().strips().get(Instrument.TIMELINE));
        Area area = new Area(0, 0, Painter.MIN_WIDTH, strip.height(picture));
        return new RecordingPen(area)
                .record(pen -> strip.paint(pen, picture)).stream()
                        .filter(mark -> mark.bounds().x() < area.centreX())
                        .toList();
    }

    private static Experiment<JumperState> played(String setup, String input, double seconds) {
        return played(Lane.SINGLE, setup, input, seconds);
    }

    private static Experiment<JumperState> played(List<Lane> lanes, String setup, String input, double seconds) {
        Experiment<JumperState> experiment =
                new Experiment<>(JumperSpec.SPEC, Trial.settings(JumperSpec.SPEC, setup), lanes);
        experiment.launch(Script.parse(input, JumperSpec.SPEC.controls()));
        for (int step = 0; step < StepClock.steps(seconds); step++) {
            experiment.playback().stepForward();
        }
        return experiment;
    }

    private static <S extends Motion> Picture<S> picture(Experiment<S> experiment, Instrument... shown) {
        return new Picture<>(experiment, Scale.PIXELS, Set.of(shown), List.of(), false, false);
    }

    /** The numbers over the lanes, from left to right. */
    private static List<String> marks(List<Mark> strip) {
        return words(strip.stream()
                .filter(mark -> mark.bounds().bottom() < LANES_TOP)
                .sorted(Comparator.comparingDouble(mark -> mark.bounds().x()))
                .toList());
    }

    private static List<String> words(List<Mark> marks) {
        return marks.stream()
                .filter(mark -> mark.kind() == Kind.TEXT)
                .map(Mark::words)
                .toList();
    }
}
