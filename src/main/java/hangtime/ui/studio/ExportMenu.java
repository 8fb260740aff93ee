package hangtime.ui.studio;

import static java.util.stream.Collectors.joining;

import hangtime.io.Failures;
import hangtime.studio.export.CodeExport;
import hangtime.studio.export.Target;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Widgets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Exports the open game as a program that runs without Hangtime. Its owner may add items of its own. */
final class ExportMenu extends MenuButton {
    private final StudioPresenter studio;
    private final Notice notice;

    ExportMenu(StudioPresenter studio, Notice notice) {
        super("Export", new FontIcon(Feather.DOWNLOAD));
        this.studio = studio;
        this.notice = notice;
        setId("studio-export");
        setAccessibleText("Export");
        getStyleClass().addAll("small", "quiet");
        for (Target target : Target.values()) {
            getItems().add(Widgets.item("As a game in " + target.label() + "…", () -> export(target)));
        }
    }

    private void export(Target target) {
        try {
            CodeExport export = new CodeExport(target, studio.settings());
            FileDialogs.folder(getScene().getWindow(), "Choose where the game's folder goes")
                    .map(parent -> parent.resolve("my-jump-" + Names.of(target)))
                    .filter(folder -> mayReplace(export.clashes(folder)))
                    .ifPresent(folder -> write(export, folder));
        } catch (BadInputException refused) {
            notice.complain(refused.reason());
        }
    }

    private boolean mayReplace(List<Path> clashes) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        String question = "Replace " + Numbers.counted(clashes.size(), "file") + "?";
        String names = clashes.stream().map(Path::toString).collect(joining("\n"));
        return clashes.isEmpty()
                || Dialogs.ask(getScene().getWindow(), question, names, replace, ButtonType.CANCEL)
                        .equals(replace);
    }

    private void write(CodeExport export, Path folder) {
        try {
            export.writeInto(folder);
            notice.say("Saved as " + folder + ".");
        } catch (IOException failure) {
            notice.complain(folder + " was not saved: " + Failures.describe(failure));
        }
    }
}
