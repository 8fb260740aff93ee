package hangtime.classroom.paper;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Ties the teacher's page to the lessons that it cites. */
class LessonPlansTest {
    private static final Course COURSE = Course.read(DesktopFiles.builtIn());
    private static final String NUMBER = "\\d+(?:\\.\\d+)?";

    private static String page() throws IOException {
        return Files.readString(Path.of("docs/lesson-plans.md")).replace("\r", "");
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** A lesson's section, or else its row of the last table. */
    private static String planFor(Course.Listing lesson) throws IOException {
        String name = Pattern.quote(lesson.title() + " (`" + lesson.id() + "`)");
        List<String> plans = found("^## " + name + "(?s:.*?)(?=^## )|^\\| " + name + ".*", page());
        assertThat(plans).as(lesson.id()).hasSize(1);
        return plans.get(0);
    }

    @Test
    void eachCoreLessonsMinutesAddUpToFifty() throws IOException {
        for (Course.Listing lesson : COURSE.listings().subList(0, 5)) {
            assertThat(found("(?<=^\\| )\\d+(?= \\|)", planFor(lesson)).stream()
                            .mapToInt(Integer::parseInt)
                            .sum())
                    .as(lesson.id())
                    .isEqualTo(50);
        }
    }

    @Test
    void everyHeadingButtonAndFigureThatAPlanCitesIsInItsLesson() throws IOException {
        for (Course.Listing lesson : COURSE.listings()) {
            String plan = planFor(lesson).replaceAll("(?m)^\\| \\d+ |^Exit question.*", "");
            String source = Files.readString(Path.of("lessons", lesson.file()));
            assertThat(COURSE.lesson(lesson).all(Block.Heading.class).stream().map(Block::words))
                    .containsAll(found("(?<=[^*]\\*)\\w[^*]*(?=\\*[^*])", plan));
            assertThat(found(NUMBER, source)).as(lesson.id()).containsAll(found(NUMBER, plan));
            for (String button : found("(?<=\\*\\*)\\w[^*]*(?=\\*\\*)", plan)) {
                assertThat(source).containsAnyOf("**" + button + "**", "label: " + button);
            }
        }
    }

    @Test
    void theExitQuestionsAnswersFollowFromTheFormulas() throws IOException {
        assertThat(page())
                .contains(
                        "(+" + (-900 + 1200) + " px/s, so",
                        "it moves " + 720 / 60 + " px a step, and needs only " + (5 + 4),
                        "(" + Math.round(2 * 100 / 0.25) + " px/s and " + Math.round(2 * 100 / (0.25 * 0.25))
                                + " px/s².)",
                        "(" + Math.round(200 * 0.5 * 0.5) + " px.)",
                        "(" + 1500 / 60 + " px/s, which");
    }
}
