package hangtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FaultTest {
    @Test
    void aFaultGoesToALogAndNotToTheTerminal() throws IOException {
        StringWriter err = new StringWriter();
        assertThat(Commands.report(new IllegalStateException("broken on purpose"), new PrintWriter(err)))
                .isEqualTo(3);
        assertThat(err.toString()).hasLineCount(1).doesNotContain("Exception");
        Path log = Path.of(err.toString().strip().replaceFirst(".* are in (.+)\\.", "$1"));
        assertThat(log).content().contains("broken on purpose", "FaultTest");
        Files.delete(log);
    }

    @Test
    void aPathThatTheLocaleCannotSpellIsBadInput() {
        StringWriter err = new StringWriter();
        assertThat(Commands.report(new InvalidPathException("Zo??", "unmappable"), new PrintWriter(err)))
                .isEqualTo(1);
        assertThat(err.toString()).contains("Zo??", "UTF-8");
    }
}
