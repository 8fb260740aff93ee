package hangtime.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.course.sim.Replay;
import hangtime.draw.Instrument;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.io.TextDecoder;
import hangtime.io.picture.Typesetter;
import hangtime.levels.Level;
import hangtime.levels.LevelText;
import hangtime.sims.Catalog;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Scale;
import hangtime.text.TypedNumber;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The small formats that are typed or stored as text. */
class MutatedTextTest {
    private static final String ROWS = "........\n....==.G\n.S....##\n###...##\n";

    @Test
    void aNumberIsFiniteOrRefused() throws Exception {
        new Fuzzer(
                        "number",
                        List.of("9.8", "−9,81 m/s²", "1 750.5", "1.234.567,8", "2e-3 metres per second squared", ".5"),
                        "e E 1/s per ’ ½ º ９")
                .run(1500, input -> {
                    String typed = new String(input, UTF_8);
                    TypedNumber.mayBeThousands(typed);
                    assertThat(TypedNumber.parse(typed, "m/s²")).isFinite();
                });
    }

    @Test
    void aScriptThatIsReadComesBackAsWritten() throws Exception {
        List<Control> controls = JumperSpec.SPEC.controls();
        new Fuzzer("script", List.of("0:+jump 0.1:-jump .25:+right 12.:-right"), "999999999 :+ :- flip")
                .run(500, input -> {
                    Script script = Script.parse(new String(input, UTF_8), controls);
                    assertThat(Script.parse(script.write(), controls)).isEqualTo(script);
                });
    }

    @Test
    void aLevelThatIsReadCanBePlayedAndComesBackAsWritten() throws Exception {
        String packed = LevelText.write(LevelText.read(ROWS + "#".repeat(500)));
        new Fuzzer("level", List.of(ROWS, ROWS.replace('\n', '|'), packed, "ledge"), "S G # = . | packed1:")
                .run(500, input -> {
                    Level level = LevelText.read(TextDecoder.decode(input));
                    assertThat(LevelText.read(LevelText.write(level))).isEqualTo(level);
                    Run<?> run = new Run<>(
                            JumperSpec.SPEC,
                            Settings.DEFAULTS.with(JumperSpec.LEVEL, level),
                            JumperSpec.SPEC.defaultInput());
                    run.step();
                    assertThat(run.now().state().height()).isFinite();
                });
    }

    @Test
    void aFormulaIsSetOrRefused() throws Exception {
        List<String> formulas = List.of(
                "h = \\frac{v_0^2}{2g} \\hspace{1cm} \\text{px}",
                "\\begin{array}{*{2}{c}|l} \\multicolumn{2}{c}{a} & \\sqrt[3]{b} \\\\ 1 & 2 & 3 \\end{array}",
                "\\left( \\color{red}{x} \\scalebox{2}{y} \\rule{1pt}{2pt} \\right)");
        new Fuzzer("formula", formulas, "\\\\ \\left( \\frac \\overbrace _ \\big")
                .run(50, input -> Typesetter.check(new String(input, UTF_8)));
    }

    @Test
    void aSavedRunThatIsReadCanBeShown() throws Exception {
        List<String> saved = Catalog.all().stream()
                .map(simulator -> savedRun(simulator.spec()))
                .toList();
        new Fuzzer("saved-run", saved, "\\u \\u00 set.5. set.-1. lane.0.label= lane.0.set= step=").run(200, input -> {
            Replay replay = Replay.read(new String(input, UTF_8));
            assertThat(replay.describe()).isNotBlank();
            Experiment<?> experiment = replay.card().newExperiment();
            experiment.replay(replay.recording());
            experiment.playback().stepForward();
            experiment.playback().stepBack();
        });
    }

    private static String savedRun(Spec<?> spec) {
        Experiment<?> experiment = new Experiment<>(spec, Settings.DEFAULTS, spec.lanes());
        experiment.launch(spec.defaultInput());
        for (int step = 0; step < 20; step++) {
            experiment.playback().stepForward();
        }
        return new Replay(experiment.recording(), Set.of(Instrument.PLOT), Scale.PIXELS).write();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\begin{array}{c} \\multicolumn{2147483647}{c}{a} \\end{array}",
                "\\begin{array}{*{99999999}{c}} a \\end{array}",
                "\\left( \\rule{1pt}{1e30pt} \\right)"
            })
    void aFormulaThatWouldFillTheMemoryIsRefusedFirst(String tex) {
        assertThatThrownBy(() -> Typesetter.check(tex)).hasMessageContaining("up to 999");
    }
}
