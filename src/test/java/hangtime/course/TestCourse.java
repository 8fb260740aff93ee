package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.files.Problem;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A course on disk that a test writes file by file. */
record TestCourse(Path folder) {
    TestCourse with(String file, String text) {
        return with(file, text.getBytes(StandardCharsets.UTF_8));
    }

    TestCourse with(String file, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.write(folder.resolve(file), bytes);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Course read() {
        return Course.read(DesktopFiles.at(folder));
    }

    Lesson first() {
        Course course = read();
        return course.lesson(course.listings().get(0));
    }

    Lesson lesson(String markdown) {
        return with("a.md", markdown).first();
    }

    List<Problem> problems() {
        return Check.problems(read(), new DesktopMedia());
    }

    /** Expects exactly one problem, which starts with {@code where} and holds {@code words}. */
    void reports(String where, String words) {
        assertThat(problems()).singleElement().asString().startsWith(where).contains(words);
    }
}
