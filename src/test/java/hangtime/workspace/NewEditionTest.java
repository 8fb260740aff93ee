package hangtime.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class NewEditionTest extends OnAFolder {
    @Test
    void workFollowsAMovedTaskAfterAnEditAtAStartAndOnChoosingAProfile() throws IOException {
        Path course = here.home.resolve("falling");
        Files.writeString(
                course.resolve("2.md"), "---\nid: two\n---\n```journal\n{id: how, was: one/why, ask: Why?}\n```");

        here.workspace.courses().edited(Course.read(DesktopFiles.at(course)));
        assertThat(movedAnswer()).isEqualTo("mass cancels");
        here.restart();
        assertThat(movedAnswer()).isEqualTo("mass cancels");
        here.add("Bo");
        assertThat(movedAnswer()).isEmpty();
        here.choose("Student");
        assertThat(movedAnswer()).isEqualTo("mass cancels");
    }

    private String movedAnswer() {
        return here.notebook().answerTo(new Place("two", "how"), "").text();
    }
}
