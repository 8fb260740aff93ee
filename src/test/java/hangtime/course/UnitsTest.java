package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.files.Problem;
import hangtime.course.quiz.Key;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Challenge;
import hangtime.course.task.Prediction;
import hangtime.course.task.Puzzle;
import hangtime.course.task.Quiz;
import hangtime.engine.Motion;
import hangtime.engine.Quantity;
import hangtime.engine.Script;
import hangtime.text.Scale;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lessons as physics teachers write them: in metres and degrees, with units after the numbers. */
class UnitsTest {
    private static final String KICK = """
            ```challenge
            id: kick
            vary: {d: [30]}
            ask: Land it {{d}} m away.
            sim:
              use: launch
              units: metres
              set: {speed: 20 m/s, angle: 45°, gravity: 10 m/s²}
              controls: [speed]
            goals:
              - measure: range
                at-least: %s
                at-most: (d + 1) m
            solution: {speed: %s}
            ```
            """;

    private TestCourse course;

    @BeforeEach
    void inAnEmptyFolder(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    private Lesson sample(String name) throws IOException {
        try (InputStream file = UnitsTest.class.getResourceAsStream("units/" + name)) {
            return course.with("a.md", file.readAllBytes()).first();
        }
    }

    private Key quiz(String lines) {
        Lesson lesson = course.lesson("```quiz\nid: q\nask: Well?\n" + lines.replace("; ", "\n") + "\n```\n");
        return lesson.tasks(Quiz.class).isEmpty()
                ? null
                : lesson.tasks(Quiz.class).get(0).pose(0).key();
    }

    private static List<SimCard<?>> cards(Lesson lesson) {
        return lesson.blocks().stream()
                .filter(Block.Sim.class::isInstance)
                .<SimCard<?>>map(block -> ((Block.Sim) block).card())
                .toList();
    }

    private List<SimCard<?>> sim(String lines) {
        return cards(course.lesson("```sim\n" + lines.replace("; ", "\n") + "\n```\n"));
    }

    private static <S extends Motion> double range(SimCard<S> card) {
        return card.runs(card.settings(), Script.EMPTY).get(0).range();
    }

    private static Quantity quantity(SimCard<?> card, String name) {
        return (Quantity) card.spec().parameter(name);
    }

    @Test
    void releasedFormulasKeepTheirKeysAndEachGetsAWarningOnItsLine() throws IOException {
        assertThat(sample("formulas.md").tasks(Quiz.class))
                .extracting(quiz -> quiz.pose(0).key().solution())
                .containsExactly("2000", "−19.76", "36.95", "3.162");
        assertThat(course.problems())
                .extracting(Problem::toString)
                .satisfiesExactly(
                        one -> assertThat(one).contains("a.md:10: warning", "(v²/2) * g", "v²/(2g)"),
                        one -> assertThat(one).contains("a.md:17: warning", "radians", "v * sin(30°)"),
                        one -> assertThat(one).contains("a.md:24: warning", "Euler", "vary"),
                        one -> assertThat(one).contains("a.md:31: warning", "sqrt(2 * h)", "sqrt(2) * h"));
    }

    @Test
    void aKickInMetresGoesAsFarAsTheFormulaSaysAndABareOneIsWarnedOf() throws IOException {
        SimCard<?> card = cards(sample("metres.md")).get(1);
        // The range is v²/g, less one step's travel.
        assertThat(range(card) / 100).isCloseTo(20 * 20 / 9.8, within(0.15));
        assertThat(card.slider(quantity(card, "speed")).max()).isGreaterThan(2000);
        assertThat(course.problems())
                .extracting(Problem::toString)
                .satisfiesExactly(
                        one -> assertThat(one).contains("a.md:7: warning", "0.2 m/s", "speed: 20 m/s"),
                        one -> assertThat(one).contains("a.md:7: warning", "gravity: 9.8 m/s²"));
    }

    @Test
    void aSpeckMayBeWeighedInStandardForm() throws IOException {
        Quiz quiz = sample("standard-form.md").tasks(Quiz.class).get(0);
        assertThat(List.of("4.5*10^-7", "4.5×10^-7", "4.5 x 10^-7", "4.5×10⁻⁷", "9/20000000", "0.00000045"))
                .allMatch(typed -> quiz.pose(0).mark(typed).correct());
        assertThat(quiz.pose(0).mark("4.5×10^-6").correct()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer: 2.04 s                                     | 2.04 s      | 2.05     | 2.1
            answer: 2.04 s; unit: s; within: 100 ms            | 2.04 s      | 2.14 s   | 2.15
            answer: 20 * sin(30°) m/s                          | 10 m/s      | 10       | 20
            answer: 150 cm; unit: m; within: ±0.1 m            | 1.5 m       | 1.6      | 150
            answer: 30°                                        | 30°         | 30 deg   | 0.52
            answer: 90° - 30°; unit: degrees                   | 60 degrees  | 60°      | 1.05
            answer: 49 N; mistakes: [{answer: 5 N, why: Mass}] | 49 N        | 49 N     | 5
            answer: {from: 9.5 m/s², to: 10 m/s²}              | 9.5 to 10 m/s² | 9.8   | 11
            vary: {v: [2], g: [10]}; answer: v g m/s           | 20 m/s      | 20       | 2
            vary: {q: [1.6×10^-9]}; answer: q / 1e-9; unit: nC | 1.6 nC      | 1.6      | 2
            vary: {v: [2], t: [3]}; answer: v * t m            | 6 m         | 6        | 5
            vary: {θ: [30, 60]}; answer: 2 sin(θ°) m/s         | 1 m/s       | 1        | 2
            """)
    void anAnswerMayCarryItsUnit(String lines, String printed, String right, String wrong) {
        Key key = quiz(lines);
        assertThat(course.problems()).isEmpty();
        assertThat(key.solution()).isEqualTo(printed);
        assertThat(key.mark(right).correct()).isTrue();
        assertThat(key.mark(wrong).correct()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer: 20 * sin(30); unit: m/s                | 4: warning | 20 * sin(30°)
            vary: {a: [0, 30, 60]}; answer: sin(a)         | 5: warning | sin(a°)
            answer: atan(3 / 4); unit: degrees             | 4: warning | 180 / pi
            vary: {k: [1]}; why: It is {{atan(k)}}°.; answer: k | 5: warning | 180 / pi
            vary: {g: [9,8]}; answer: g                    | 4: warning | write 9.8
            vary: {g: [1,6, 9,8]}; answer: g               | 4: warning | write 1.6
            vary: {m: [2]}; answer: 5 m; unit: m           | 5: warning | not as the unit
            vary: {m: [2]}; answer: m g                    | 5: warning | g is read as the unit
            vary: {v: [2]}; answer: v * 10%                | 5: warning | / 100
            vary: {x: [2]}; answer: 3 x 10^8               | 5: warning | x * 10^8
            answer: 2 s; unit: m                           | 4: error   | unit of time, and not of length
            answer: 5 MW; unit: mW                         | 4: error   | has to be in mW
            vary: {m: [2]}; answer: m g; unit: N           | 5: error   | add it to "vary"
            vary: {m: [2]}; answer: 2 * m g                | 5: warning | g is read as the unit
            answer: 2 N; unit: J                           | 4: error   | has to be in J
            answer: 2; within: 0.1 s                       | 5: error   | unit: s
            """)
    void aDoubtOrAWrongUnitInAQuestionIsReportedOnItsLine(String lines, String where, String words) {
        quiz(lines);
        course.reports("a.md:" + where, words);
    }

    @ParameterizedTest
    @CsvSource({
        "speed, 72 km/h, 2000",
        "speed, 20 m s⁻¹, 2000",
        "speed, 20 px/s, 20",
        "gravity, 9.8 m/s^2, 980",
        "gravity, 9.8 N/kg, 980",
        "height, 150cm, 150",
        "height, 1.5 x 10^2 m, 15000",
        "height, 2 metres, 200",
        "mass, 450 g, 0.45",
        "drag, 0.2 kg/m, 0.002"
    })
    void aSettingMayCarryItsUnit(String name, String value, double inModel) {
        SimCard<?> card = sim("use: launch; units: metres; set: {%s: %s}".formatted(name, value))
                .get(0);
        assertThat(card.settings().get(quantity(card, name))).isEqualTo(inModel);
        assertThat(course.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            set: {speed: 9.8 m/s²}                            | 3: error   | of acceleration, and not of speed. Use m/s or px/s
            set: {speed: 20 knots}                            | 3: error   | not a known unit of speed
            set: {speed: 900 m/s}                             | 3: error   | 0 to 200 m/s
            set: {speed: 20 m/s, height: 150}                 | 3: warning | height: 150 m
            set: {gravity: 10}                                | 3: warning | gravity: 10 m/s²
            set: {gravity: 9.81}                              | 3: warning | gravity: 9.81 m/s²
            units: metres; compare: [{label: A, set: {height: 45}}] | 4: warning | height: 45 m
            units: metres; buttons: [{label: A, add: {speed: 5}}]   | 4: warning | speed: 5 m/s
            """)
    void aSlipInASettingIsReportedOnItsLine(String lines, String where, String words) {
        sim("use: launch; " + lines);
        course.reports("a.md:" + where, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A ramp slopes at 3°.          | answer: 9.8 * sin(3)                   | sin(3°)
            A ramp slopes at {{a}} degrees | vary: {a: [2.5, 5.5]}, answer: tan(a) | tan(a°)
            Thrown at ${{t}}^\\circ$.     | vary: {t: [30]}, answer: sin(2 * t)    | sin((2 * t)°)
            At what angle does it land?   | answer: atan(3 / 4)                    | 180 / pi
            What angle is it, in radians? | answer: atan(3 / 4)                    | ''
            How long is this angle's arc? | answer: 2 * atan(3 / 4), unit: m       | ''
            It turns 3 rad from 13°.      | answer: sin(3)                         | ''
            """)
    void aQuestionsOwnWordsShowThatItsAnglesAreInDegrees(String ask, String keys, String mended) {
        course.lesson("```quiz\n{id: q, ask: '%s', %s}\n```\n".formatted(ask.replace("'", "''"), keys));
        if (mended.isEmpty()) {
            assertThat(course.problems()).isEmpty();
        } else {
            course.reports("a.md:2: warning", mended);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            use: fall; set: {height: 120}                     | 4: warning | height: 120 m
            use: orbit; set: {radius: 0.2 m}                  | 4: error   | planet-radius of 0.5 m
            use: jumper; set: {level: ledge, ceiling: 0.6 m}  | 4: error   | A ceiling of 0.6 m is too low
            use: orbit; buttons: [{label: A, set: {radius: 0.2 m}}] | 4: error | planet-radius of 0.5 m
            """)
    void aCardInMetresIsSpokenOfInMetres(String lines, String where, String words) {
        sim("units: metres; " + lines);
        course.reports("a.md:" + where, words);
    }

    @Test
    void aCardWhoseValuesAreInMetresShowsMetresUnlessItSaysOtherwise() {
        assertThat(sim("use: launch; set: {speed: 20 m/s}").get(0).scale()).isEqualTo(Scale.METRES);
        assertThat(sim("use: launch; units: pixels; set: {speed: 20 m/s}")
                        .get(0)
                        .scale())
                .isEqualTo(Scale.PIXELS);
        assertThat(sim("use: launch; set: {speed: 900 px/s}").get(0).scale()).isEqualTo(Scale.PIXELS);
    }

    @Test
    void aBareEarthGravityCastsDoubtOnTheCardsOtherNumbersAtOnce() {
        sim("use: launch; set: {speed: 20, gravity: 9.8}");
        assertThat(course.problems().toString()).contains("speed: 20 m/s", "gravity: 9.8 m/s²");
    }

    @Test
    void aNameInSingleBracesIsWarnedOfButNotATexArgument() {
        course.lesson(
                "```quiz\nid: q\nvary: {u: [3]}\nask: Is it $\\frac{u}{u} \\sqrt{u}$ at {{u}}?\nanswer: u\n```\n");
        assertThat(course.problems()).isEmpty();
        course.lesson("```quiz\nid: q\nvary: {u: [3]}\nask: How high at {u} m/s?\nanswer: u\n```\n");
        course.reports("a.md:4: warning", "write {{u}}");
    }

    @Test
    void anUndefinedGIsToldHowToDefineIt() {
        quiz("vary: {u: [12]}; answer: 2 * u / g");
        course.reports("a.md:5: error", "add g: [9.8]");
    }

    @ParameterizedTest
    @ValueSource(ints = {160, 250})
    void aChallengesSliderGetsToItsSolutionWithoutPointingAtIt(int metres) {
        String far = KICK.formatted("d - 1 m", "√(10 d) m/s").replace("[30]", "[" + metres + "]");
        SimCard<?> card =
                course.lesson(far).tasks(Challenge.class).get(0).pose(0).sim();
        assertThat(course.problems()).isEmpty();
        // It ends at 30 m/s for the card's own 20, so 40 and 50 both take one doubling.
        assertThat(card.slider(quantity(card, "speed"))).isEqualTo(new Quantity.Range(0, 6000));
    }

    @Test
    void aPracticalsSolutionIsDoubtedLikeAnyOtherFormula() {
        course.lesson("""
                ```challenge
                id: c
                ask: Measure its height.
                sim: {use: fall, units: metres, set: {air: none, height: 5 m, gravity: 10 m/s²}}
                answer: 5 m
                solution: top_speed * airtime * sin(13.09)
                ```
                """);
        course.reports("a.md:6: warning", "radians");
    }

    @Test
    void aChallengeWithNoSolutionIsShownTheLineToAdd() {
        course.lesson(KICK.formatted("29 m", "").replace("solution: {speed: }\n", ""));
        course.reports("a.md:2: error", "solution: {speed: 20 m/s}");
    }

    @Test
    void pixelsThatAreSurelyMeantGetNoWarning() {
        sim("use: fall; units: metres; set: {height: 4500, gravity: 162, size: 40, mass: 2}");
        assertThat(course.problems()).isEmpty();
    }

    @Test
    void aSliderStretchesToItsButtonsInBothDirections() {
        SimCard<?> card = sim("use: launch; buttons: [{label: Cliff, set: {height: 80 m, angle: -30}}]")
                .get(0);
        assertThat(card.slider(quantity(card, "height")).contains(8000)).isTrue();
        assertThat(card.slider(quantity(card, "angle")).contains(-30)).isTrue();
        assertThat(card.slider(quantity(card, "speed")))
                .isEqualTo(quantity(card, "speed").slider());
    }

    @Test
    void aChallengeIsSetSolvedAndMarkedInMetres() {
        Puzzle puzzle = course.lesson(KICK.formatted("d - 1 m", "√(10 d) m/s"))
                .tasks(Challenge.class)
                .get(0)
                .pose(0);
        assertThat(course.problems()).isEmpty();
        assertThat(puzzle.aim().describe()).containsExactly("Range from 29 m to 31 m");
        assertThat(puzzle.mark("").feedback()).singleElement().asString().contains("over the goal of 31 m");
    }

    @Test
    void aBareOrWrongBoundIsReported() {
        course.lesson(KICK.formatted("29", "17.3 m/s"));
        course.reports("a.md:12: warning", "at-least: 29 m");
        course.lesson(KICK.formatted("29 s", "17.3 m/s"));
        course.reports("a.md:12: error", "of time, and not of length");
    }

    @Test
    void aPredictionsToleranceMayCarryAUnit() {
        Prediction prediction = course.lesson("""
                ```predict
                id: p
                ask: How high?
                mark: peak
                max: 40 m
                within: 50 cm
                sim: {use: launch, units: metres, set: {speed: 20 m/s, angle: 90, gravity: 10 m/s²}}
                ```
                """).tasks(Prediction.class).get(0);
        assertThat(prediction.guess().mark("20.3").correct()).isTrue();
        assertThat(prediction.guess().mark("21").correct()).isFalse();
    }
}
