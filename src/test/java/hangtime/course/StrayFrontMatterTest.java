package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.files.Problem;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrayFrontMatterTest {
    @TempDir
    Path folder;

    private List<Problem> problemsIn(String lesson) throws IOException {
        Files.writeString(folder.resolve("a.md"), lesson);
        return Check.problems(Course.read(DesktopFiles.at(folder)), new DesktopMedia());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```markdown\n---\nid: fall\ntitle: Fall\n---\n\nText\n```\n",
                "```yaml\r\n---\r\nid: fall\r\n---\r\n```\r\n\r\nText\r\n",
                "---\n```yaml\nid: fall\n```\n---\nText\n",
                "---\n---\ntitle: Fall\n---\nText\n",
                "id: fall\ntitle: Fall\n---\nText\n"
            })
    void anIdOrTitleThatIsNotReadIsWarnedOf(String lesson) throws IOException {
        assertThat(problemsIn(lesson))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("id and title are shown as text");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\nid: fall\ntitle: Fall\n---\nText\n",
                "```journal\nid: why\nask: Why?\n```\n---\nText\n",
                "```yaml\nid: example\n```\n\nText\n",
                "Title: a heading\n---\nText\n"
            })
    void anOrdinaryOpeningIsNot(String lesson) throws IOException {
        assertThat(problemsIn(lesson)).isEmpty();
    }
}
