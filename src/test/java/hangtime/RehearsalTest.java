package hangtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only the packaging compiles the rehearsal, so a change in what it calls would otherwise go unnoticed until then. */
class RehearsalTest {
    @Test
    void theRehearsalCompiles(@TempDir Path out) {
        StringWriter errors = new StringWriter();
        PrintWriter writer = new PrintWriter(errors);

        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(writer, writer, "-proc:none", "-d", out.toString(), "packaging/rehearsal/Rehearsal.java");

        assertThat(status).as(errors.toString()).isZero();
    }
}
