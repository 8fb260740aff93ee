package hangtime.lessons;

import static hangtime.lessons.LessonFacts.quote;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.engine.Motion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the lessons' programs, and compares what they print with the simulators. */
class ProgramsTest {
    @TempDir
    Path folder;

    @Test
    void everyProgramIsRunByALessonsTest() throws IOException {
        StringBuilder tests = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/test/java/hangtime/lessons"))) {
            for (Path file : files.toList()) {
                tests.append(Files.readString(file));
            }
        }

        assertThat(programs())
                .isNotEmpty()
                .allMatch(program ->
                        tests.indexOf("\"" + program.getFileName().toString().replace(".java", "\"")) >= 0);
    }

    @Test
    void fallingMatchesTheLongDrop() throws Exception {
        Trial drop = Page.of("gravity").card("long-drop").run();
        assertThat(output("Falling")).containsExactly(fallen(drop, "#", 1), fallen(drop, "#", 2), fallen(drop, "#", 3));
    }

    @Test
    void speedLimitMatchesTheCappedDrop() throws Exception {
        Trial drop = Page.of("terminal-velocity").card("capped-drop").run();
        assertThat(output("SpeedLimit"))
                .isEqualTo(Stream.of(0.5, 1.0, 1.5, 2.0)
                        .map(seconds -> fallen(drop, "#.#", seconds))
                        .toList());
    }

    @Test
    void jumpMatchesTheDesigner() throws Exception {
        Trial jump = Page.of("jump-design").card("designer").play("0:+jump").run();
        assertThat(output("Jump"))
                .containsExactly(
                        quote("gravity: # px/s each second", jump.setting("gravity")),
                        quote("jump speed: # px/s", jump.setting("jump-speed")),
                        quote("peak: #.# px", jump.peak()));
    }

    @Test
    void shortHopMatchesTheJumperForEveryHold() throws Exception {
        assertThat(output("ShortHop"))
                .isEqualTo(Stream.of(0.0, 0.05, 0.1, 0.2, 0.5)
                        .map(held -> {
                            Trial hop = Page.of("short-hops")
                                    .card("heavy-fall")
                                    .play("0:+jump " + held + ":-jump")
                                    .run();
                            return quote(
                                    "held #.## s: peak #.# px, lands in step #", held, hop.peak(), hop.landingStep());
                        })
                        .toList());
    }

    @Test
    void landingMatchesADroppedCrate() throws Exception {
        Trial drop = Trial.of("fall", "", "height=100");
        assertThat(output("Landing"))
                .isEqualTo(IntStream.rangeClosed(drop.landingStep() - 2, drop.landingStep() + 2)
                        .mapToObj(step -> {
                            Motion crate = drop.step(step);
                            return quote(
                                            "step #: height #.# px, vy = #.# px/s, grounded ",
                                            step,
                                            crate.height(),
                                            crate.vy())
                                    + crate.onGround();
                        })
                        .toList());
    }

    @Test
    void bounceMatchesTheBuzzingBall() throws Exception {
        Page.Card ball = Page.of("landing").card("buzzing-ball");
        assertThat(output("Bounce"))
                .containsExactly(
                        quote(
                                "rest speed 5: still rebounding at #.# px/s",
                                -ball.press("Rest speed 5").run().end().vy()),
                        quote(
                                "rest speed 40: at rest after #.# s",
                                ball.press("Rest speed 40").run().landingTime()));
    }

    private static String fallen(Trial drop, String time, double seconds) {
        Motion crate = drop.at(seconds);
        return quote(
                "after " + time + " s: vy = #.# px/s, y = #.# px",
                seconds,
                crate.vy(),
                drop.step(0).height() - crate.height());
    }

    private static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("lessons", "code"))) {
            return files.toList();
        }
    }

    private List<String> output(String program) throws IOException, InterruptedException {
        return Program.named(program).output(folder);
    }
}
