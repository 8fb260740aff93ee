package hangtime.ui.shell;

import hangtime.journal.Chapter;
import hangtime.store.Backup;
import hangtime.store.Store;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.workspace.SavedWork;
import java.time.ZoneId;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows where work is saved, and its backups. */
final class SavedWorkScreen extends BorderPane {
    SavedWorkScreen(SavedWork work, Runnable chooseFolder) {
        Store store = work.recovery().store();
        VBox backups = Sections.card(
                "Backups",
                Widgets.label(
                        "Hangtime keeps checked backups of everyone’s work in that folder. Restoring one adds whatever is missing, and never replaces newer work.",
                        "aside"));
        String problem = store.backupProblem();
        if (!problem.isEmpty()) {
            backups.getChildren().add(Widgets.label("The latest backup could not be made: " + problem, "problem"));
        }
        Scroller page = new Scroller();
        page.setAccessibleText("Saved work");
        page.blocks()
                .addAll(
                        Sections.titled(
                                "Saved work",
                                Sections.card(
                                        "Where it is saved",
                                        Widgets.label(
                                                store.folder().toAbsolutePath().toString(), "strong"),
                                        Widgets.label(
                                                "If this computer is wiped between lessons, choose a folder on your network drive or a USB stick. The work here is copied there, and joins any that is there already.",
                                                "aside"),
                                        Widgets.row(Widgets.button(
                                                "Choose another folder…", Feather.FOLDER, chooseFolder)))),
                        Sections.slot(backups));
        setCenter(page);
        Background.whenDone(work.recovery().backups(), (found, failure) -> {
            if (found == null || found.isEmpty()) {
                backups.getChildren().add(Widgets.label("There are none yet."));
            } else {
                found.forEach(backup -> backups.getChildren().add(row(backup, work)));
            }
        });
    }

    static String dateOf(Backup backup) {
        return Chapter.date(backup.made(), ZoneId.systemDefault());
    }

    private static HBox row(Backup backup, SavedWork work) {
        String date = dateOf(backup);
        Label when = Widgets.growing(Widgets.label(date));
        when.setMaxWidth(Double.MAX_VALUE);
        Button restore = Widgets.named(
                Widgets.button("Restore", () -> work.restore(List.of(backup)), "small"),
                "Restore the backup of " + date);
        return Styles.classed(new HBox(when, restore), "line");
    }
}
