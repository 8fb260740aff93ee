package hangtime.ui.widgets;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;

/** The system's dialogs for a file or a folder. Each gives nothing if the dialog is cancelled. */
public final class FileDialogs {
    private FileDialogs() {}

    /** With no patterns, such as {@code *.zip}, every file is offered. */
    public static Optional<Path> file(Window owner, String title, String... patterns) {
        return Optional.ofNullable(chooser(title, patterns).showOpenDialog(owner))
                .map(File::toPath);
    }

    public static Optional<Path> fileToSave(Window owner, String title, String suggestedName, String... patterns) {
        FileChooser chooser = chooser(title, patterns);
        chooser.setInitialFileName(suggestedName);
        File home = new File(System.getProperty("user.home"));
        chooser.setInitialDirectory(home.isDirectory() ? home : null);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    public static Optional<Path> folder(Window owner, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (patterns.length > 0) {
            chooser.getExtensionFilters().add(new ExtensionFilter(String.join(", ", patterns), patterns));
            chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        }
        return chooser;
    }
}
