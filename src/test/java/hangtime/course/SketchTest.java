package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.files.Problem;
import hangtime.course.formula.Formula;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Difference;
import hangtime.course.task.Prediction;
import hangtime.course.task.Sketch;
import hangtime.study.Hand;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sketches that any teacher might set. In the formulas, (a + b - abs(a - b)) / 2 is the smaller of a and b. */
class SketchTest {
    private static final String THROW = "sim: {use: launch, set: {speed: 500, angle: 90, gravity: 1000}}";
    private static final Map<String, String> RUNS = Map.of(
            "drop", "sketch: speed\nsim: {use: fall, set: {air: none, height: 4500}, units: metres}",
            "drop-height", "sketch: height\nsim: {use: fall, set: {air: none, height: 1960}}\nmax: 2500",
            "cap", "sketch: speed\nsim: {use: fall}\nmax: 1200",
            "drag", "sketch: speed\nsim: {use: fall, set: {air: drag}}\nmax: 1200",
            "height", "sketch: height\n" + THROW,
            "vy", "sketch: vy\n" + THROW,
            "vy-up", "sketch: vy-up\n" + THROW,
            "speed", "sketch: speed\n" + THROW,
            "vx", "sketch: vx\nsim: {use: launch, set: {speed: 500, angle: 60}}");

    private final TestCourse course;

    SketchTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    /** With the run called "drop", the extra keys start on line 6. */
    private static String block(String run, String keys) {
        return "```predict\nid: p\nask: Draw it.\n" + RUNS.get(run) + "\n" + keys + "\n```\n";
    }

    private Sketch read(String run, String keys) {
        Lesson lesson = course.lesson(block(run, keys));
        assertThat(lesson.problems()).isEmpty();
        return (Sketch) lesson.tasks(Prediction.class).get(0).guess();
    }

    private static Hand hand(Sketch sketch, String formula) {
        return new Hand(
                sketch,
                time -> sketch.unit()
                        .fromScale(Formula.of(formula, Map.of("t", time)).value(), sketch.scale()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drop        | 9.8 * t
            drop        | 9 * t
            drop-height | 1960 - 490 * t^2
            cap         | (980 * t + 900 - abs(980 * t - 900)) / 2
            cap         | (800 * t + 900 - abs(800 * t - 900)) / 2
            drag        | 900 * tanh(980 * t / 900)
            drag        | 920 * (1 - exp(-1.5 * t))
            height      | 500 * t - 500 * t^2
            vy          | 1000 * t - 500
            vy-up       | 500 - 1000 * t
            speed       | abs(1000 * t - 500)
            vx          | 250
            """)
    void theRightIdeaPassesHoweverItIsDrawn(String run, String formula) {
        Sketch sketch = read(run, "");
        assertThat(hand(sketch, formula).drawings())
                .allSatisfy(drawing -> assertThat(sketch.differences(drawing)).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drop        | 4.9 * (t + 2 - abs(t - 2))                  | FLAT_FOR_RISE
            drop        | 9.8 * t^1.31                                | UPWARD_FOR_STRAIGHT
            drop        | 3.3 * t^2                                   | UPWARD_FOR_STRAIGHT
            drop        | 17 * sqrt(t)                                | DOWNWARD_FOR_STRAIGHT
            drop        | 30 - 9.8 * t                                | FALLS_FOR_RISE
            drop        | 7 + 7.5 * t                                 | START
            drop        | 14 * t                                      | END
            drop-height | 2100 - 950 * t                              | STRAIGHT_FOR_DOWNWARD
            cap         | 900 * tanh(980 * t / 900)                   | BEND_FOR_CORNER
            drag        | (980 * t + 900 - abs(980 * t - 900)) / 2    | CORNER_FOR_BEND
            drag        | 340 * t                                     | RISES_FOR_FLAT
            height      | 140 - 280 * abs(t - 0.5)                    | CORNER_FOR_BEND
            height      | 140 - 240 * (abs(t - 0.29) + abs(t - 0.71) - 0.42) | STRAIGHT_FOR_DOWNWARD
            vy          | 500 - 1000 * t                              | FALLS_FOR_RISE
            vy          | 1430 * (t - 0.5) - 715 * (abs(t - 0.35) - abs(t - 0.65)) | FLAT_FOR_RISE
            speed       | 2000 * (t - 0.5)^2                          | BEND_FOR_CORNER
            vx          | 290 - 100 * t                               | FALLS_FOR_FLAT
            """)
    void aWrongIdeaFailsThoughNobodyNamedIt(String run, String formula, Difference.Kind kind) {
        Sketch sketch = read(run, "");
        Hand hand = hand(sketch, formula);
        assertThat(sketch.differences(hand.clean()))
                .first()
                .extracting(Difference::kind)
                .isEqualTo(kind);
        assertThat(hand.drawings()).noneMatch(drawing -> sketch.mark(drawing).correct());
    }

    @Test
    void theFeedbackSaysWhatDifferedAndWhere() {
        Sketch sketch = read("drop", "");
        assertThat(sketch.mark(hand(sketch, "4.9 * (t + 1.5 - abs(t - 1.5))").clean())
                        .feedback())
                .singleElement()
                .asString()
                .matches(
                        "From about 1\\.[45] s to 3\\.0 s your line is almost flat, but the real one is going up\\."
                                + " Your line ends at 14\\.70 m/s, but the real one ends at 29\\.\\d+ m/s, after 3\\.0\\d s\\.");
    }

    @ParameterizedTest
    @CsvSource({"vy, vy in px/s (down is positive)", "vy-up, Upward velocity in px/s", "drop, Speed in m/s"})
    void theAxisSaysWhichWayIsPositive(String run, String title) {
        assertThat(read(run, "").title()).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vy     | 500 - 1000 * t     | upside down. On this graph down is positive
            vy     | 300 - 600 * t      | upside down. On this graph down is positive
            vy-up  | 1000 * t - 500     | upside down. Check which direction
            drop   | 14 * t             | the right shape
            drop   | 6 * t              | the right shape
            height | 300 * (t - t^2)    | the right shape
            vx     | 150                | the right shape
            """)
    void aWrongLineOfTheRightShapeIsToldSo(String run, String formula, String words) {
        Sketch sketch = read(run, "");
        List<Verdict> verdicts =
                hand(sketch, formula).drawings().stream().map(sketch::mark).toList();
        assertThat(verdicts)
                .noneMatch(Verdict::correct)
                .allSatisfy(verdict -> assertThat(verdict.feedback().get(0)).contains(words));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drop   | 3.3 * t^2
            drop   | 30 - 9.8 * t
            drop   | 10
            height | 140 - 280 * abs(t - 0.5)
            vy     | abs(1000 * t - 500)
            vy     | 300
            """)
    void aWrongShapeIsNotCalledRight(String run, String formula) {
        Sketch sketch = read(run, "");
        assertThat(hand(sketch, formula).drawings())
                .noneMatch(drawing -> sketch.mark(drawing).feedback().get(0).contains("shape"));
    }

    @ParameterizedTest
    @CsvSource({"vy, 0.5, −700", "vy-up, 0.5, 700", "speed, 0.5, 700", "vy, 0.008, −700", "vy, 0.016, −700"})
    void aJumpIsSaidToStartAtItsJumpSpeed(String readout, double release, String start) {
        Lesson lesson = course.lesson("""
        ```predict
        id: p
        ask: Draw it.
        sketch: %s
        sim:
          use: jumper
          set: {gravity: 980, jump-speed: 700, fall-multiplier: 1, jump-cut: 0.5}
          buttons: [{label: Jump, input: "0:+jump %s:-jump"}]
        ```
        """.formatted(readout, release));
        Sketch sketch = (Sketch) lesson.tasks(Prediction.class).get(0).guess();
        assertThat(sketch.outcome()).containsPattern("^It (goes from|starts at) .." + start + ".px/s");
    }

    /** The frame-rate jump is 140 px high in 0.4 s, so it starts at 2h/t. A jump at 400 and a run at 300 make 500. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            vy    ; frame-rate ; step: variable                                   ; 0:+jump                   ; -700
            vy    ; jumper     ; jump-speed: 700, rise-drag: 5                    ; 0:+jump                   ; -700
            vy    ; jumper     ; jump-speed: 700, jump-cut: 0.5                   ; 0:+jump 0:-jump           ; -700
            speed ; jumper     ; jump-speed: 400, run-speed: 300, run-accel: 0    ; 0:+jump 0:+right 1:-right ; 500
            speed ; jumper     ; jump-speed: 400, run-speed: 300, run-accel: 2000 ; 0:+jump 0:+right 1:-right ; 400
            vy    ; jumper     ; spring-speed: 900, level: "......|......|S*...." ; 0:+right 0.2:-right       ; -900
            vy    ; jumper     ; level: "....|....|.S..|.#..|.#..|.#..|.#.."      ; 0:+right 1:-right         ; 0
            """)
    void aSketchStartsAtTheInstantOfTakeOff(String readout, String use, String set, String input, double start) {
        Lesson lesson = course.lesson("""
        ```predict
        id: p
        ask: Draw it.
        sketch: %s
        sim: {use: %s, set: {%s}, buttons: [{label: Go, input: "%s"}]}
        ```
        """.formatted(readout, use, set, input));
        assertThat(lesson.problems()).noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
        Sketch sketch = (Sketch) lesson.tasks(Prediction.class).get(0).guess();
        assertThat(sketch.run().start()).isCloseTo(start, within(1e-9));
    }

    /** Thrown at 500 px/s under 1000 px/s², a ball is 125 px up at 0.5 s, less half a step's travel. */
    @Test
    void theOutcomeNamesTheTurnAndAHeightEndsOnTheGround() {
        assertThat(read("height", "").outcome())
                .matches(
                        "It starts at ..0 px.., peaks at ..12[345] px.. after 0\\.(49|50) s, and ends at ..0 px.. after (0\\.99|1\\.00) s\\.");
        assertThat(read("speed", "").outcome()).contains("dips to **0 px/s** after 0.50 s");
        assertThat(read("drop-height", "").outcome()).startsWith("It goes from **1960 px** to **0 px**");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vy     | {use: bounce}
            speed  | {use: bounce}
            height | {use: bounce, set: {restitution: 0.9}}
            vy     | {use: orbit}
            """)
    void aRunWhoseRightDrawingsCanFailGetsAWarning(String readout, String sim) {
        course.with("a.md", "```predict\n{id: p, ask: Draw it., sketch: %s, sim: %s}\n```\n".formatted(readout, sim))
                .reports("a.md:2: warning", "too fast to be sketched");
    }

    @Test
    void aRunThatCanBeDrawnGetsNoWarning() {
        RUNS.keySet()
                .forEach(run -> assertThat(course.with("a.md", block(run, "")).problems())
                        .isEmpty());
    }

    @Test
    void aWobbleDoesNotCutShortThePartThatIsNamed() {
        Sketch sketch = read("drop", "");
        assertThat(hand(sketch, "4.9 * (t + 1.5 - abs(t - 1.5))").drawings())
                .allSatisfy(drawing ->
                        assertThat(sketch.differences(drawing).get(0).to()).isGreaterThanOrEqualTo(18));
    }

    @Test
    void aGapIsNamedAndCostsNoAttempt() {
        Sketch sketch = read("drop", "");
        double[] line = new double[Sketch.POINTS];
        Arrays.fill(line, 11, Sketch.POINTS, Double.NaN);
        assertThatThrownBy(() -> sketch.mark(Sketch.answer(line))).hasMessageContaining("missing from 1.5 s to 3.0 s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4.9 * (t + 1.6 - abs(t - 1.6)) | flat
            3 * (t + 2 - abs(t - 2))       | flat
            9.8 * t^2                      | grows
            3.3 * t^2                      | grows
            4.9 * t                        | half
            14 * t                         |
            7 * t                          |
            30 - 9.8 * t                   |
            """)
    void aWrongShapeIsKnownAtAnySizeButAWrongSizeOnlyAtItsOwn(String formula, String idea) {
        Sketch sketch = read("drop", """
                mistakes:
                  - points: (0, 0) (1, 9.8) (2, 9.8)
                    why: Flat.
                    misconception: flat
                  - {answer: 9.8 * t^1.4, why: Curved., misconception: grows}
                  - {answer: 4.9 * t, why: That is the average., misconception: half}""");
        assertThat(sketch.mark(hand(sketch, formula).clean()).misconceptions())
                .containsExactlyElementsOf(Stream.ofNullable(idea).toList());
    }

    @Test
    void pointsAreJoinedInTheGraphsUnitsAndTheLastPieceCarriesOn() {
        Sketch sketch = read("drop", "mistakes:\n  - points: (0 s, 5 m/s), (1, 5), (2, 15)\n    why: Late.");
        for (int point = 0; point < Sketch.POINTS; point++) {
            assertThat(sketch.mistakes().get(0).values().get(point))
                    .isCloseTo(500 + 1000 * Math.max(0, sketch.timeOf(point) - 1), within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            misconception: flat         | either "answer"
            points: (0, 0)              | two or more points
            points: (0, 0) (1, 2) 3, 4  | two or more points
            points: (1, 0) (1, 2)       | later time
            answer: 5 * x               | 5 * x
            """)
    void aWrongShapeThatCannotBeReadIsReportedAtItsLine(String line, String words) {
        course.with("a.md", block("drop", "mistakes:\n  - " + line + "\n    why: No."))
                .reports("a.md:7:", words);
    }
}
