package hangtime.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MenuEntryTest {
    @Test
    void theLinuxMenuEntryClaimsTheApplicationsWindows() throws IOException {
        assertThat(Files.readAllLines(Path.of("packaging/linux/hangtime.desktop")))
                .contains("StartupWMClass=" + Hangtime.class.getName());
    }
}
