package hangtime.ui.widgets;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's dialogs for a file or a folder. Each gives nothing if the dialog is cancelled. */
public final class FileDialogs {
    /** Stands in for the dialogs where a system has none, as a headless one does not. */
    public interface Source {
        Optional<Path> choose(String title);
    }

    private static final String LAST_FOLDER = "last folder";

    private FileDialogs() {}

    public static void useIn(Window owner, Source source) {
        owner.getProperties().put(Source.class, source);
    }

    /** Where a dialog opens: beside whatever was chosen last, since a week's files are kept together. */
    public static Optional<Path> startOf(Window owner) {
        return Stream.of(mainWindow(owner).getProperties().get(LAST_FOLDER), Path.of(System.getProperty("user.home")))
                .filter(Path.class::isInstance)
                .map(Path.class::cast)
                .filter(Files::isDirectory)
                .findFirst();
    }

    /** The next student must not be led into the last one's folder. */
    public static void forgetFolder(Window owner) {
        owner.getProperties().remove(LAST_FOLDER);
    }

    private static Window mainWindow(Window window) {
        return window instanceof Stage stage && stage.getOwner() != null ? mainWindow(stage.getOwner()) : window;
    }

    private static @Nullable File start(Window owner) {
        return startOf(owner).map(Path::toFile).orElse(null);
    }

    private static Optional<Path> ask(Window owner, String title, Supplier<@Nullable File> dialog) {
        Optional<Path> chosen = owner.getProperties().get(Source.class) instanceof Source source
                ? source.choose(title)
                : Optional.ofNullable(dialog.get()).map(File::toPath);
        chosen.map(Path::getParent)
                .ifPresent(folder -> mainWindow(owner).getProperties().put(LAST_FOLDER, folder));
        return chosen;
    }

    /** With no patterns, such as {@code *.zip}, every file is offered. */
    public static Optional<Path> file(Window owner, String title, String... patterns) {
        return ask(owner, title, () -> chooser(owner, title, patterns).showOpenDialog(owner));
    }

    /** The suggested name's extension is the file's type, and is added to a name that is typed without it. */
    public static Optional<Path> fileToSave(Window owner, String title, String suggestedName) {
        String extension = suggestedName.replaceFirst("(?s)^.*(?=\\.)|^[^.]*$", "");
        FileChooser chooser = extension.isEmpty() ? chooser(owner, title) : chooser(owner, title, "*" + extension);
        chooser.setInitialFileName(suggestedName);
        return ask(owner, title, () -> chooser.showSaveDialog(owner))
                .flatMap(chosen -> completed(owner, chosen, extension));
    }

    /** The system has asked about replacing the name that was typed, but not about that name with its extension. */
    private static Optional<Path> completed(Window owner, Path chosen, String extension) {
        if (chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension.toLowerCase(Locale.ROOT))) {
            return Optional.of(chosen);
        }
        Path file = Path.of(chosen.toString().replaceFirst("\\.$", "") + extension);
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OTHER);
        boolean free = !Files.exists(file)
                || Dialogs.ask(owner, "Replace this file?", file.toString(), replace, ButtonType.CANCEL)
                        .equals(replace);
        return free ? Optional.of(file) : Optional.empty();
    }

    public static Optional<Path> folder(Window owner, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start(owner));
        return ask(owner, title, () -> chooser.showDialog(owner));
    }

    private static FileChooser chooser(Window owner, String title, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start(owner));
        if (patterns.length > 0) {
            chooser.getExtensionFilters().add(new ExtensionFilter(String.join(", ", patterns), patterns));
            chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        }
        return chooser;
    }
}
