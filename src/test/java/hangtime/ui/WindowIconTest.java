package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.io.course.DesktopFiles;
import hangtime.study.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WindowIconTest extends WindowTest {
    @Test
    void theWindowAndThePresenterHaveTheIconInEverySize() throws IOException {
        open(DesktopFiles.at(Files.writeString(folder.resolve("quiz.md"), Fixtures.QUIZ)));
        assertThat(stage.getIcons()).extracting(Image::getWidth).containsExactly(16.0, 32.0, 48.0, 128.0);
        push(KeyCode.F5);
        assertThat(front()).isNotSameAs(stage);
        assertThat(front().getIcons()).hasSameSizeAs(stage.getIcons());
    }
}
