package hangtime.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** The child JVM ends with the app, however the app ends and whatever the child is doing. */
class OrphanTest {
    /** Stands in for the app: it starts a program that never ends, and says so once that is running. */
    public static final class App {
        public static void main(String[] args) {
            Lab lab = new Lab(Duration.ofHours(1));
            Sandpit.run(lab, Sandpit.stepping("new Thread(() -> { while (true) { } }).start();"), 1);
            System.out.println("running");
            Sandpit.run(lab, Sandpit.stepping("while (true) { }"), 1);
        }
    }

    @Test
    void killingTheAppEndsItsChild() throws Exception {
        Process app = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        App.class.getName())
                .start();
        assertThat(app.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("running");
        ProcessHandle child = app.children().findFirst().orElseThrow();
        try {
            app.destroyForcibly();
            app.waitFor();

            // A process that has ended but that nobody has collected yet is alive in name only, and has no command.
            Assertions.assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
                while (child.isAlive() && child.info().command().isPresent()) {
                    Thread.onSpinWait();
                }
            });
        } finally {
            child.destroyForcibly();
        }
    }
}
