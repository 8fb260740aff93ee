package hangtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... args) {
        return Commands.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err));
    }

    @Test
    void theStarterPassesCheckWithItsCodeRun() {
        Path course = folder.resolve("not/yet/Física 9");
        assertThat(run("new", course)).isZero();
        assertThat(run("check", course, "--run-code")).isZero();
        assertThat(out.toString()).contains("0 errors, 0 warnings");
    }

    @Test
    void aCopyOfTheBuiltInCoursePassesCheckUnderAnIdOfItsOwn() {
        assertThat(run("new", "--from-built-in", folder)).isZero();
        assertThat(run("check", folder)).isZero();
        assertThat(out.toString()).contains("0 errors, 0 warnings");
        Course copy = Course.read(DesktopFiles.at(folder));
        Course builtIn = Course.read(DesktopFiles.builtIn());
        assertThat(copy.listings()).isEqualTo(builtIn.listings());
        assertThat(copy.id()).isNotEqualTo(builtIn.id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"course.yml", "notes.txt", ".profile"})
    void aFolderThatHoldsAnythingIsLeftAlone(String name) throws IOException {
        Path mine = Files.writeString(folder.resolve(name), "mine");
        assertThat(run("new", folder)).isEqualTo(1);
        assertThat(run("new", "--from-built-in", folder)).isEqualTo(1);
        assertThat(run("new", mine)).isEqualTo(1);
        assertThat(err.toString().lines()).hasSize(3).allMatch(line -> line.contains("not an empty folder"));
        assertThat(folder.toFile().list()).containsExactly(name);
        assertThat(mine).hasContent("mine");
    }
}
