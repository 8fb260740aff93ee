package hangtime.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.quiz.Key;
import hangtime.course.task.Aim;
import hangtime.course.task.Guess;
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

    private static <T extends Block> List<T> all(Course course, Class<T> kind) {
        return course.listings().stream()
                .flatMap(listing -> course.lesson(listing).all(kind).stream())
                .toList();
    }

    private static void assertEveryKind(Class<?> sealed, Stream<?> shown) {
        assertThat(shown.<Class<?>>map(Object::getClass)).contains(sealed.getPermittedSubclasses());
    }

    @Test
    void theStarterShowsEveryKindOfTaskAndQuestion() {
        Course course = starter("mine");
        assertEveryKind(Block.Task.class, all(course, Block.Task.class).stream());
        assertEveryKind(
                Key.class,
                all(course, Block.QuizTask.class).stream()
                        .map(task -> task.quiz().pose(0).key()));
        assertEveryKind(
                Guess.class,
                all(course, Block.PredictTask.class).stream()
                        .map(task -> task.prediction().guess()));
        assertEveryKind(
                Aim.class,
                all(course, Block.ChallengeTask.class).stream()
                        .map(task -> task.challenge().pose(0).aim()));
        assertThat(all(course, Block.class).stream().<Class<?>>map(Object::getClass))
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
        List<Block.PredictTask> tasks = all(starter("mine"), Block.PredictTask.class);
        assertThat(tasks)
                .filteredOn(task -> expected.containsKey(task.id()))
                .hasSize(3)
                .allSatisfy(task -> {
                    double right = expected.get(task.id());
                    assertThat(task.prediction().mark(String.valueOf(right)).correct())
                            .isTrue();
                    assertThat(task.prediction()
                                    .mark(String.valueOf(1.2 * right))
                                    .correct())
                            .isFalse();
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
