package hangtime.ui.classroom;

import hangtime.journal.Profile;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Widgets;
import hangtime.workspace.SavedWork;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Saves a full copy of a student's work for another computer, and merges in one that comes from another. */
public final class MovingCard extends VBox {
    private final SavedWork savedWork;
    private final Profile own;

    private final Label outcome = Widgets.message();

    MovingCard(SavedWork savedWork, Profile own) {
        this.savedWork = savedWork;
        this.own = own;
        getStyleClass().addAll("card", "moving");
        getChildren()
                .addAll(
                        Widgets.label("Moving to another computer", "card-heading"),
                        Widgets.label(
                                "A full copy holds everything, in every course, games and private notes too. Importing one adds to what is here, and never replaces newer work."),
                        Widgets.row(
                                Widgets.button("Save a full copy…", Feather.DOWNLOAD, this::saveCopy),
                                Widgets.button(
                                        "Import a copy…",
                                        Feather.UPLOAD,
                                        () -> FileDialogs.file(getScene().getWindow(), "Import a copy of your work")
                                                .ifPresent(this::bringIn))),
                        outcome);
    }

    private void saveCopy() {
        Background.after(
                savedWork.fullCopy(own),
                copy -> HandInScreen.offer(
                        this, copy, copy.fileName(), saved -> outcome.setText(saved.message()), outcome::setText),
                outcome::setText);
    }

    public void bringIn(Path file) {
        // The student may leave this screen while the file is being read.
        savedWork.bringIn(
                file,
                question -> getScene() == null
                        ? Optional.empty()
                        : CopyDialog.ask(getScene().getWindow(), question),
                outcome::setText);
    }
}
