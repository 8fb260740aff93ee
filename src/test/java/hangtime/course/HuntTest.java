package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.quiz.Verdict;
import hangtime.course.task.Hunt;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntTest {
    private static final String HUNT = """
            ```hunt
            id: dead-jump
            ask: The jump does nothing.
            why: Mended.
            sim:
              use: jumper
              set: {fault: zero-coyote}
              buttons:
                - {label: Jump, input: "0:+jump"}
                - {label: Twice, input: "0:+jump 0.2:-jump 0.3:+jump"}
            fixes:
              - {id: zero-counts, text: Let zero count., why: Now it always can.}
              - {id: either, text: Ask both.}
            ```
            """;

    @TempDir
    Path folder;

    private Course course(String lesson) throws IOException {
        return Course.read(DesktopFiles.at(Files.writeString(folder.resolve("a.md"), lesson)));
    }

    private Hunt hunt() throws IOException {
        Course course = course(HUNT);
        return course.lesson(course.listings().get(0)).tasks(Hunt.class).get(0);
    }

    @Test
    void aFixIsJudgedByRunningIt() throws IOException {
        assertThat(hunt().mark("either")).isEqualTo(new Verdict(true, List.of("Mended."), List.of()));
        assertThat(hunt().mark("zero-counts")).isEqualTo(new Verdict(false, List.of("Now it always can."), List.of()));
    }

    @Test
    void aWrongFixIsShownOnTheInputThatItFails() throws IOException {
        Hunt hunt = hunt();

        assertThat(hunt.tellingTest(hunt.fix("zero-counts")).label()).isEqualTo("Twice");
        assertThat(hunt.tellingTest(hunt.fix("either")).label()).isEqualTo("Jump");
    }

    @ParameterizedTest
    @CsvSource({
        "0.3:+jump, 0.3:+left, 2, Every fix passes",
        "'fault: zero-coyote', 'fault: zero-coyote, coyote-time: 0.1', 2, shows the bug",
        "'{id: either, text: Ask both.}', '{id: eithr, text: x}', 13, Did you mean",
        "'  - {id: either, text: Ask both.}', '', 2, None of these fixes works",
        "'fault: zero-coyote', 'gravity: 900', 5, a fault that has fixes"
    })
    void checkFindsAHuntThatCannotTeach(String from, String to, int line, String cause) throws IOException {
        assertThat(Check.problems(course(HUNT), new DesktopMedia())).isEmpty();
        assertThat(Check.problems(course(HUNT.replace(from, to)), new DesktopMedia()))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.line()).isEqualTo(line);
                    assertThat(problem.message()).contains(cause);
                });
    }

    @ParameterizedTest
    @CsvSource({"'...', 6, no start", "'.S.', 8, inside a wall"})
    void aMistakeInALevelGetsItsLineInTheLesson(String lastRow, int line, String cause) throws IOException {
        String lesson = "# A\n\n```sim\nuse: jumper\nlevel: |\n  ...\n  ###\n  " + lastRow + "\n```\n";

        assertThat(Check.problems(course(lesson), new DesktopMedia()))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.line()).isEqualTo(line);
                    assertThat(problem.message()).contains(cause);
                });
    }
}
