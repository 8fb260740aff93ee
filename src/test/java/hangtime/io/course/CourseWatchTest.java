package hangtime.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Check;
import hangtime.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseWatchTest {
    private final Path folder;
    private final Path lesson;
    private final CourseWatch watch;

    CourseWatchTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        lesson = Files.writeString(folder.resolve("a.md"), "# Old\n\n```include\nfile: code.txt\n```");
        Files.writeString(folder.resolve("code.txt"), "code");
        Course course = Course.read(DesktopFiles.at(folder));
        Check.problems(course, new DesktopMedia());
        watch = new CourseWatch(course.files());
    }

    /** The lessons' titles at each reload within this many looks. */
    private List<List<String>> reloads(int looks) {
        return Stream.generate(watch::look)
                .limit(looks)
                .flatMap(Optional::stream)
                .map(course ->
                        course.listings().stream().map(Course.Listing::title).toList())
                .toList();
    }

    @Test
    void emptyingAFileAndThenFillingItIsOneSave() throws IOException {
        Files.writeString(lesson, "");
        assertThat(reloads(3)).isEmpty();
        Files.writeString(lesson, "# New");
        assertThat(reloads(9)).containsExactly(List.of("New"));
    }

    @Test
    void renamingOverAFileIsASaveEachTime() throws IOException {
        for (String title : List.of("New", "Newer")) {
            Files.move(
                    Files.writeString(folder.resolve("a.tmp"), "# " + title),
                    lesson,
                    StandardCopyOption.REPLACE_EXISTING);
            assertThat(reloads(2)).containsExactly(List.of(title));
        }
    }

    @Test
    void movingAFileAsideAndWritingAnotherIsOneSave() throws IOException {
        Files.move(lesson, folder.resolve("a.md~"));
        assertThat(reloads(3)).isEmpty();
        Files.writeString(lesson, "# New");
        assertThat(reloads(9)).containsExactly(List.of("New"));
    }

    @Test
    void anEditorsOwnFilesAreNotASave() throws IOException {
        for (String name : List.of(".a.md.swp", "a.md~", "~$a.md", ".#a.md")) {
            Files.writeString(folder.resolve(name), "x");
        }
        assertThat(reloads(9)).isEmpty();
    }

    @Test
    void includedFilesAndNewAndDeletedLessonsAreFollowed() throws IOException {
        Files.writeString(folder.resolve("code.txt"), "other code");
        assertThat(reloads(9)).containsExactly(List.of("Old"));
        Files.writeString(folder.resolve("b.md"), "# Second");
        assertThat(reloads(9)).containsExactly(List.of("Old", "Second"));
        Files.delete(lesson);
        assertThat(reloads(9)).containsExactly(List.of("Second"));
    }
}
