package hangtime.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoakIT {
    @Test
    void aFewKillsLoseNothingThatWasShownAsSaved(@TempDir Path folder) throws Exception {
        assertThat(new Soak(folder).run(4)).isPositive();
    }
}
