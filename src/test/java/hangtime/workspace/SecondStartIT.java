package hangtime.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SecondStartIT {
    @Test
    @EnabledOnOs(OS.LINUX)
    void openingTheJarAgainWithNoArgumentsHandsOverAndEndsWell(@TempDir Path home) throws Exception {
        List<Request> taken = new CopyOnWriteArrayList<>();
        try (WindowLock window = new WindowLock(WindowLock.usualLocks(), home.resolve("hangtime"))) {
            assertThat(window.takeOrHandOver(Request.PLAIN)).isTrue();
            window.listen(taken::add);
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder again = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-jar", "target/hangtime.jar");
            again.environment().put("XDG_DATA_HOME", home.toString());
            Process process = again.redirectErrorStream(true).start();

            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("Hangtime is already open");
            assertThat(process.waitFor()).isZero();
        }
        assertThat(taken).containsExactly(Request.PLAIN);
    }
}
