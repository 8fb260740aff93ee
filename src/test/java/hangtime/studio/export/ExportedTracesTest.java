package hangtime.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Run;
import hangtime.engine.Sample;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the exported controllers beside the simulator, on the same buttons. */
class ExportedTracesTest {
    private static final int STEPS = 20 * 120;
    private static final List<Trial> TRIALS = trials();

    @TempDir
    Path folder;

    private record Trial(String name, Settings settings, List<Sample<JumperState>> samples) {
        List<String> input() {
            return samples.stream()
                    .map(Sample::buttons)
                    .map(now -> now.direction() + " " + now.wasPressed(Control.JUMP) + " " + now.isDown(Control.JUMP))
                    .toList();
        }

        void assertFollowedBy(List<?> trace) {
            assertThat(trace).hasSize(STEPS);
            for (int step = 0; step < STEPS; step++) {
                JumperState state = samples.get(step).state();
                String[] cells = trace.get(step).toString().split(" ", -1);
                double apart = Math.hypot(
                        Double.parseDouble(cells[0]) - state.x(), Double.parseDouble(cells[1]) - state.height());
                if (!(apart <= 0.01) || Boolean.parseBoolean(cells[2]) != state.onGround()) {
                    fail("In step %d of %s the export has %s and the simulator %s", step, name, trace.get(step), state);
                }
            }
        }
    }

    @Test
    void theJavaControllerFollowsTheSimulator() throws Exception {
        // A package for each design lets one run of the compiler take them all, with their windows.
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "US-ASCII"));
        for (Trial trial : TRIALS) {
            Map<String, String> files = new HashMap<>(new CodeExport(Target.JAVA, trial.settings()).files());
            files.put("Replay.java", resource("Replay.java.txt"));
            Path home = Files.createDirectory(folder.resolve(trial.name()));
            for (Map.Entry<String, String> file : files.entrySet()) {
                boolean source = file.getKey().endsWith(".java");
                Path path = home.resolve(file.getKey());
                Files.writeString(path, (source ? "package " + trial.name() + "; " : "") + file.getValue());
                if (source) {
                    arguments.add(path.toString());
                }
            }
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(UTF_8)).isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            for (Trial trial : TRIALS) {
                trial.assertFollowedBy((List<?>) loader.loadClass(trial.name() + ".Replay")
                        .getMethod("trace", List.class)
                        .invoke(null, trial.input()));
            }
        }
    }

    @Test
    void thePythonControllerFollowsTheSimulator() throws Exception {
        Path replay = Files.writeString(folder.resolve("replay.py"), resource("replay.py"));
        String python = System.getProperty("os.name").startsWith("Windows") ? "python" : "python3";
        List<String> command = new ArrayList<>(List.of(python, "-B", replay.toString()));
        for (Trial trial : TRIALS) {
            Path home = folder.resolve(trial.name());
            new CodeExport(Target.PYGAME, trial.settings()).writeInto(home);
            Files.write(home.resolve("input.txt"), trial.input());
            command.add(home.toString());
        }
        Process process = start(command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();

        for (Trial trial : TRIALS) {
            trial.assertFollowedBy(
                    Files.readAllLines(folder.resolve(trial.name()).resolve("trace.txt")));
        }
    }

    @Test
    void theTrialsMeetEveryRule() {
        assertThat(TRIALS.stream()
                        .flatMap(trial -> trial.samples().stream())
                        .flatMap(sample -> sample.state().events().stream())
                        .distinct())
                // Only a faulty jumper ignores a press, and none is exported.
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(JumpEvent.IGNORED_PRESS)));
    }

    private static Process start(List<String> command) {
        try {
            return new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException missing) {
            throw new AssertionError("This test needs Python 3. On Debian, install the package python3.", missing);
        }
    }

    private static List<Trial> trials() {
        List<Trial> trials = new ArrayList<>();
        JumperSpec.SPEC.presets().forEach(preset -> {
            Settings settings = Designs.of(preset.name());
            trials.add(trial(preset.name(), settings));
            trials.add(trial(
                    preset.name() + "OnTiles",
                    settings.with(JumperSpec.LEVEL, Designs.level(new Random(trials.size())))));
        });
        for (int seed = 0; seed < 24; seed++) {
            trials.add(trial("random" + seed, Designs.random(seed)));
        }
        trials.add(trial("fastest", Designs.of("earth gravity=0.1 jump-speed=50000 run-speed=50000 level=ledge")));
        trials.add(trial("weakest", Designs.of("bob jump-speed=5 air-jumps=2 air-jump-scale=0")));
        trials.add(trial("wedged", Designs.of("celeste ceiling=48")));
        trials.add(trial("lateFall", Designs.of("earth hang-speed=200 hang-multiplier=1")));
        return trials;
    }

    private static Trial trial(String name, Settings settings) {
        Run<JumperState> run = new Run<>(JumperSpec.SPEC, settings, script(new Random(name.hashCode())));
        List<Sample<JumperState>> samples = new ArrayList<>();
        while (samples.size() < STEPS) {
            run.step();
            samples.add(run.now());
        }
        return new Trial(name, settings, samples);
    }

    /** Presses of every length, down to a tap inside one step. */
    private static Script script(Random random) {
        List<Edge> edges = new ArrayList<>();
        for (Control control : List.of(Control.JUMP, Control.LEFT, Control.RIGHT)) {
            int longest = control == Control.JUMP ? 70 : 240;
            boolean down = true;
            for (long step = random.nextInt(longest); step < STEPS; down = !down) {
                edges.add(new Edge(step, control, down));
                step += random.nextInt(random.nextInt(4) == 0 ? 3 : longest);
            }
        }
        edges.sort(Comparator.comparingLong(Edge::step));
        return new Script(edges);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = ExportedTracesTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
