package hangtime.ui.widgets;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextInputDialog;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Questions that have to be answered before anything else can happen. */
public final class Dialogs {
    private static final Object LASTING = new Object();

    private Dialogs() {}

    /** Asks a question, and returns the answer. Closing the dialog gives the last one. */
    public static ButtonType ask(Window owner, String question, String detail, ButtonType... answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, answers);
        alert.initOwner(owner);
        alert.setTitle("Hangtime");
        alert.setHeaderText(question);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        for (ButtonType answer : answers) {
            ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(answer), false);
        }
        // Someone who is still typing must not choose anything drastic with a space.
        Node safest = alert.getDialogPane().lookupButton(answers[answers.length - 1]);
        alert.setOnShown(event -> Platform.runLater(safest::requestFocus));
        return alert.showAndWait().orElse(answers[answers.length - 1]);
    }

    /** A question that was put to one student must not be answered by the next. */
    public static void cancelAll(Window owner) {
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window instanceof Stage dialog
                    && owner.equals(dialog.getOwner())
                    && !dialog.getProperties().containsKey(LASTING)) {
                dialog.hide();
            }
        }
    }

    /** Spares a dialog from {@link #cancelAll}. It must ask nothing, and show nothing of a student's. */
    public static void makeLasting(Dialog<?> dialog) {
        dialog.getDialogPane().getScene().getWindow().getProperties().put(LASTING, true);
    }

    /** Asks for a line of text, which is absent if the dialog was cancelled. */
    public static Optional<String> askForText(Window owner, String question, String label, String present) {
        TextInputDialog dialog = new TextInputDialog(present);
        dialog.initOwner(owner);
        dialog.setTitle("Hangtime");
        dialog.setGraphic(null);
        dialog.setHeaderText(question);
        dialog.setContentText(label);
        return dialog.showAndWait();
    }
}
