package hangtime.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectExportTest {
    private static final String CODE =
            "import java.util.List;\nprivate static final double SPEED = 2 * JUMP_HEIGHT / APEX_TIME;\n"
                    + "private static " + Sandpit.stepping("""
            if (buttons.jumpPressed && body.grounded) body.vy = -SPEED;
            body.vy += SPEED / APEX_TIME * dt;
            body.move(dt);""");

    private static final String DRIVER = """
            public class Driver {
                public static double peak(int world) {
                    MyJump jump = World.jumpFor(world);
                    Body body = new Body(World.START_X, World.START_Y, World.BLOCKS);
                    double peak = 0;
                    for (int step = 0; step < 240; step++) {
                        Buttons buttons = new Buttons();
                        buttons.jumpPressed = step == 0;
                        jump.step(body, buttons, 1.0 / 120);
                        peak = Math.max(peak, Body.FLOOR - body.y);
                    }
                    return peak;
                }
            }
            """;

    private final ProjectExport project = ProjectExport.of(
            Sandpit.exercise(
                    "[jump-height, apex-time]",
                    CODE,
                    "project: my-game\nsim: {buttons: [earth, moon]}\nchecks: [{label: A}]"),
            CODE);

    @Test
    void theProjectCompilesByItselfAndJumpsAsDesignedInEachWorld(@TempDir Path parent) throws Exception {
        Path sources = project.writeInto(parent).resolve("src/main/java");
        Files.writeString(sources.resolve("Driver.java"), DRIVER);
        try (Stream<Path> files = Files.list(sources)) {
            String[] arguments = Stream.concat(
                            Stream.of("-cp", sources.toString(), "-encoding", "UTF-8", "-proc:none"),
                            files.map(Path::toString))
                    .toArray(String[]::new);
            assertThat(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {sources.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            Method peak = loader.loadClass("Driver").getMethod("peak", int.class);
            assertThat((double) peak.invoke(null, 0)).isCloseTo(137.08, within(0.05));
            assertThat((double) peak.invoke(null, 1)).isCloseTo(257.59, within(0.05));
        }
    }

    @Test
    void savingAgainLeavesTheFirstFolderAlone(@TempDir Path parent) throws IOException {
        Files.writeString(project.writeInto(parent).resolve("README.md"), "Mine");

        assertThat(project.writeInto(parent)).hasFileName("my-game-2");
        assertThat(parent.resolve("my-game/README.md")).hasContent("Mine");
    }
}
