package hangtime.ui.widgets;

import hangtime.io.Failures;
import hangtime.io.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Saves something where the student chooses. */
public final class Saving {
    /** What to save. It is made only once a file has been chosen. */
    public interface Content {
        byte[] bytes() throws IOException;
    }

    private Saving() {}

    /** Asks for a file and writes it, and returns a sentence on how that went: empty if the student cancelled. */
    public static Optional<Outcome> ask(Window owner, String suggestedName, Content content) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save " + suggestedName);
        chooser.setInitialFileName(suggestedName);
        chooser.setInitialDirectory(Optional.of(new File(System.getProperty("user.home")))
                .filter(File::isDirectory)
                .orElse(null));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(file -> write(file.toPath(), content));
    }

    /** How saving went. */
    public record Outcome(boolean saved, String message) {}

    static Outcome write(Path file, Content content) {
        try {
            WholeFile.write(file, content.bytes());
            return new Outcome(true, "Saved as " + file + ".");
        } catch (IOException failure) {
            return new Outcome(false, file + " was not saved: " + Failures.describe(failure));
        }
    }
}
