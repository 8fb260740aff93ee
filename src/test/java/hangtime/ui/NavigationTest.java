package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class NavigationTest extends WindowTest {
    @Test
    void thePlaygroundReopensOnItsLastTabAtTheNextStart() throws IOException {
        openLessons("# One");
        click("Playground");
        click("Launch");

        restart();
        click("Playground");

        assertThat(((ToggleButton) find("Launch")).isSelected()).isTrue();
    }
}
