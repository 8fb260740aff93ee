package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultLogTest {
    @TempDir
    Path top;

    @Test
    void faultsAreAddedToOneFileWhateverItsFolderIsCalled() throws IOException {
        Path folder = Files.createDirectory(top.resolve("100%t %h"));
        Path log = folder.resolve("hangtime.log");
        FaultLog.record(new IllegalStateException("Zoë"), folder);
        assertThat(FaultLog.record(new IllegalStateException("second"), folder)).contains(log.toString());
        assertThat(Files.readString(log)).contains("Zoë", "second", "FaultLogTest");
        assertThat(folder.toFile().list()).containsExactly("hangtime.log");
    }

    @Test
    void aFullLogStartsAgainWithTheNewFault() throws IOException {
        Path log = Files.writeString(top.resolve("hangtime.log"), "earlier\n".repeat(200_000));
        FaultLog.record(new IllegalStateException("latest"), top);
        assertThat(Files.readString(log)).contains("latest").doesNotContain("earlier");
    }
}
