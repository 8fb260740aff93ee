package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.io.course.DesktopFiles;
import hangtime.study.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OutlineTest extends WindowTest {
    private static final int LESSONS = 15;

    @Test
    void theCurrentLessonOfALongCourseIsKeptInViewAtAnySizeOfText() throws IOException {
        Path lessons = Files.createDirectories(folder.resolve("course"));
        for (int i = 0; i < LESSONS; i++) {
            Files.writeString(lessons.resolve((char) ('a' + i) + ".md"), Fixtures.QUIZ);
        }
        open(DesktopFiles.at(lessons));
        awaitCounts();
        assertThat(textOf(find(".outline"))).contains("15 lessons");
        for (int i = 1; i < LESSONS; i++) {
            push(KeyCode.CONTROL, KeyCode.PAGE_DOWN);
        }
        expectTheLastLessonInView();
        restart();
        expectTheLastLessonInView();

        for (int i = 0; i < 5; i++) {
            push(KeyCode.CONTROL, KeyCode.EQUALS);
        }
        push(KeyCode.CONTROL, KeyCode.B);
        expectTheLastLessonInView();
    }

    private void expectTheLastLessonInView() {
        layOut();
        Bounds row = boundsOf("#outline-o");
        assertThat(row.getMinY()).isGreaterThanOrEqualTo(boundsOf(".outline").getMinY());
        assertThat(row.getMaxY()).isLessThanOrEqualTo(boundsOf(".places").getMinY());
        assertThat(boundsOf(".places").getHeight())
                .isLessThan(boundsOf(".outline").getHeight() / 3);
    }

    private Bounds boundsOf(String query) {
        Node node = find(query);
        return node.localToScene(node.getLayoutBounds());
    }
}
