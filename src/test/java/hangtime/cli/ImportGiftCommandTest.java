package hangtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportGiftCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Path file) {
        return Commands.run(new String[] {"import-gift", file.toString()}, new PrintWriter(out), new PrintWriter(err));
    }

    @ParameterizedTest
    @CsvSource({"<u>Up</u>{T}, warning, 0", "Up{T, error, 1"})
    void theLessonIsPrintedAndOnlyAnErrorFails(String second, String severity, int status) throws IOException {
        Path file = Files.writeString(folder.resolve("Week 1.gift"), "Down{T}\n\n" + second);
        assertThat(run(file)).isEqualTo(status);
        assertThat(out.toString())
                .startsWith("---\nid: week-1\ntitle: Week 1\n")
                .contains("ask: Down");
        assertThat(err.toString()).startsWith(file + ":3: " + severity + ": ");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThat(run(folder.resolve("gone.gift"))).isEqualTo(1);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("gone.gift does not exist");
    }
}
