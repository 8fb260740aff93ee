package hangtime.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.quiz.Key;
import hangtime.course.task.Aim;
import hangtime.course.task.Challenge;
import hangtime.course.task.Guess;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateTest {
    @TempDir
    Path folder;

    private Course starter(String name) {
        Template.STARTER.writeInto(folder.resolve(name));
        return Course.read(DesktopFiles.at(folder.resolve(name)));
    }

    private static <T extends Task> List<T> all(Course course, Class<T> kind) {
        return course.listings().stream()
                .flatMap(listing -> course.lesson(listing).tasks(kind).stream())
                .toList();
    }

    private static void assertEveryKind(Class<?> sealed, Stream<?> shown) {
        assertThat(shown.<Class<?>>map(Object::getClass)).contains(sealed.getPermittedSubclasses());
    }

    @Test
    void theStarterShowsEveryKindOfTaskAndQuestion() {
        Course course = starter("mine");
        assertEveryKind(Task.class, all(course, Task.class).stream());
        assertEveryKind(
                Key.class,
                all(course, Quiz.class).stream().map(task -> task.pose(0).key()));
        assertEveryKind(Guess.class, all(course, Prediction.class).stream().map(task -> task.guess()));
        assertEveryKind(
                Aim.class,
                all(course, Challenge.class).stream().map(task -> task.pose(0).aim()));
        assertThat(course.listings().stream()
                        .flatMap(listing -> course.lesson(listing).all(Block.class).stream())
                        .<Class<?>>map(Object::getClass))
                .contains(
                        Block.Sim.class,
                        Block.Code.class,
                        Block.Table.class,
                        Block.Formula.class,
                        Block.Figure.class,
                        Block.Callout.class,
                        Block.Fold.class);
        assertThat(course.hasGlossary() && course.hasConceptCheck()).isTrue();
    }

    @Test
    void theStartersThrowDoesWhatItsTextSays() {
        double speed = 500;
        double gravity = 1000;
        Map<String, Double> expected = Map.of(
                "time-to-the-top",
                speed / gravity,
                "time-in-the-air",
                2 * speed / gravity,
                "how-high",
                speed * speed / (2 * gravity));
        List<Prediction> tasks = all(starter("mine"), Prediction.class);
        assertThat(tasks)
                .filteredOn(task -> expected.containsKey(task.id()))
                .hasSize(3)
                .allSatisfy(task -> {
                    double right = expected.get(task.id());
                    assertThat(task.mark(String.valueOf(right)).correct()).isTrue();
                    assertThat(task.mark(String.valueOf(1.2 * right)).correct()).isFalse();
                });
    }

    @Test
    void twoFoldersOfOneNameAreDifferentCourses() {
        Course one = starter("a/year-9");
        assertThat(one.title()).isEqualTo("Year 9");
        assertThat(starter("b/year-9").id()).isNotEqualTo(one.id());
    }

    @Test
    void aChosenFolderIsUsedOnlyIfItIsEmpty() throws IOException {
        Files.createFile(folder.resolve(".DS_Store"));
        Files.createFile(folder.resolve("desktop.ini"));
        assertThat(Template.STARTER.folderIn(folder)).isEqualTo(folder);
        Files.createFile(folder.resolve(".profile"));
        assertThat(Template.STARTER.folderIn(folder)).isEqualTo(folder.resolve("my-course"));
        starter("my-course");
        assertThat(Template.STARTER.folderIn(folder)).isEqualTo(folder.resolve("my-course-2"));
    }
}
