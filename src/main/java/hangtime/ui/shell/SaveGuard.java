package hangtime.ui.shell;

import hangtime.journal.SaveState;
import hangtime.journal.Store;
import hangtime.ui.journal.JournalScreen;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.Saving;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;

/** Says so when saving fails, and does not let the window close on unsaved work without asking. */
final class SaveGuard {
    private final Store store;
    private final Stage stage;
    private final Pane slot;
    private final Supplier<Desk> desk;
    private final ObjectProperty<SaveState> state;

    SaveGuard(Store store, Stage stage, Pane slot, Supplier<Desk> desk) {
        this.store = store;
        this.stage = stage;
        this.slot = slot;
        this.desk = desk;
        this.state = new SimpleObjectProperty<>(store.state());
        store.onChange(() -> {
            if (Platform.isFxApplicationThread()) {
                state.set(store.state());
            } else {
                Platform.runLater(() -> state.set(store.state()));
            }
        });
        state.map(SaveState::problem).subscribe(this::showProblem);
        stage.setOnCloseRequest(event -> {
            event.consume();
            close();
        });
    }

    ObservableValue<SaveState> state() {
        return state;
    }

    private void showProblem(String problem) {
        slot.getChildren().clear();
        if (problem.isEmpty()) {
            return;
        }
        Label message = Widgets.label(
                "Your work is not being saved. It is safe in this window, and Hangtime keeps trying. " + problem,
                Feather.ALERT_TRIANGLE);
        Label outcome = Widgets.message();
        Button copy = Widgets.button(
                "Save a copy of the journal…",
                () -> JournalScreen.export(desk.get(), stage).ifPresent(saved -> outcome.setText(saved.message())),
                "small");
        Button retry = Widgets.button("Try again", store::saveSoon, "small");
        slot.getChildren().add(Styles.classed(new VBox(message, Widgets.row(retry, copy, outcome)), "save-banner"));
    }

    private void close() {
        var unused = store.flush()
                .thenAcceptAsync(
                        flushed -> {
                            if (!flushed.waiting() || !desk.get().notebook().hasNewWork() || mayCloseUnsaved(flushed)) {
                                stage.close();
                            }
                        },
                        Platform::runLater);
    }

    private boolean mayCloseUnsaved(SaveState failed) {
        ButtonType copy = new ButtonType("Save a copy and close", ButtonBar.ButtonData.OK_DONE);
        ButtonType discard = new ButtonType("Close without saving", ButtonBar.ButtonData.OTHER);
        ButtonType stay = new ButtonType("Keep working", ButtonBar.ButtonData.CANCEL_CLOSE);
        String detail = failed.problem()
                + "\n\nA copy holds your journal and your code as Markdown, but not your quiz answers.";
        ButtonType chosen = Dialogs.ask(stage, "Your latest work has not been saved", detail, copy, discard, stay);
        return chosen.equals(discard)
                || (chosen.equals(copy)
                        && JournalScreen.export(desk.get(), stage)
                                .filter(Saving.Outcome::saved)
                                .isPresent());
    }
}
