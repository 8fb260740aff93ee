package hangtime.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @Test
    void aMissingFolderIsNamedAndTheDraftIsNot(@TempDir Path folder) {
        assertThatThrownBy(() -> WholeFile.save(folder.resolve("nowhere/marks.csv"), new byte[1]))
                .hasMessageContaining("nowhere does not exist")
                .hasMessageNotContaining(".part");
    }
}
