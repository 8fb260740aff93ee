package hangtime.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Begins with a lone student who has written one answer. A second computer can reach the same data folder. */
abstract class OnAFolder {
    @TempDir
    Path root;

    Path data;
    Path drive;
    Login here;
    Login elsewhere;

    @BeforeEach
    final void writeAnAnswer() throws IOException {
        data = root.resolve("data");
        drive = root.resolve("drive");
        elsewhere = new Login(root.resolve("b"), data);
        here = new Login(root.resolve("a"), data).start();
        here.answer("mass cancels");
    }

    @AfterEach
    final void close() {
        here.close();
        elsewhere.close();
    }

    final void startWithTheFolderAway() throws IOException {
        here.close();
        Files.move(data, root.resolve("away"));
        Files.writeString(data, "in the way");
        here.start();
    }

    final void bringTheFolderBack() throws IOException {
        Files.delete(data);
        Files.move(root.resolve("away"), data);
        here.settle();
    }
}
