package hangtime.classroom.gift;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Block;
import hangtime.course.Check;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.Span;
import hangtime.course.files.Problem;
import hangtime.course.quiz.Question;
import hangtime.course.task.Quiz;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An imported bank, read back as a course. */
record Imported(GiftImport result, Course course, Lesson lesson) {
    static Imported of(GiftImport result, Path folder) {
        try {
            Course course =
                    Course.read(DesktopFiles.at(Files.writeString(folder.resolve("bank.md"), result.markdown())));
            assertThat(Check.problems(course, new DesktopMedia()))
                    .as(result.markdown())
                    .noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
            Lesson lesson = course.lesson(course.listings().get(0));
            assertThat(lesson.tasks()).as(result.markdown()).hasSize(result.questions());
            return new Imported(result, course, lesson);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Question question(int index) {
        return lesson.tasks(Quiz.class).get(index).pose(0);
    }

    List<Span> spans(String markdown) {
        return ((Block.Paragraph) course.prose(lesson, markdown).get(0)).spans();
    }
    /** What a student reads. */
    String words(String markdown) {
        return course.prose(lesson, markdown).stream().map(Block::words).collect(joining(" "));
    }
}
