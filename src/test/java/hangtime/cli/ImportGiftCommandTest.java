package hangtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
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

    private int write(Path file, Path lesson) {
        String[] args = {"import-gift", file.toString(), "--out", lesson.toString()};
        return Commands.run(args, new PrintWriter(out), new PrintWriter(err));
    }

    @Test
    void outWritesTheLessonInUtf8AndKeepsWhatWasThere() throws IOException {
        Path file = Files.writeString(folder.resolve("bank.gift"), "Is Δv in m/s²?{F}", StandardCharsets.UTF_16);
        Path lesson = Files.writeString(folder.resolve("lesson.md"), "Mine");
        assertThat(write(file, lesson)).isZero();
        assertThat(Files.readString(lesson)).startsWith("---\n").contains("ask: Is Δv in m/s²?");
        assertThat(folder.resolve("lesson.md.bak")).hasContent("Mine");
        assertThat(out.toString()).contains("Wrote 1 question", "lesson.md.bak").doesNotContain("ask:");
    }

    @ParameterizedTest
    @CsvSource({"Q{T}, ./bank.gift, GIFT file itself", "Q{T, lesson.md, no questions", "Q{T}, gone/lesson.md, not saved"
    })
    void aRefusedImportChangesNoFile(String gift, String lesson, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("bank.gift"), gift);
        assertThat(write(file, folder.resolve(lesson))).isOne();
        assertThat(err.toString()).contains(reason);
        assertThat(folder.toFile().list()).containsExactly("bank.gift");
        assertThat(file).hasContent(gift);
    }

    @Test
    void aMissingFileIsNamed() {
        assertThat(run(folder.resolve("gone.gift"))).isEqualTo(1);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("gone.gift does not exist");
    }
}
