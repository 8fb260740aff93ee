package hangtime.ui.classroom;

import hangtime.classroom.handin.GameChoice;
import hangtime.classroom.handin.GameSelection;
import hangtime.ui.widgets.ScreenReader;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;

/** Lets a student choose one game for their hand-in. It shows only once they have made one. */
final class GameCard extends VBox {
    void show(GameSelection selection, Runnable changed) {
        List<GameChoice> games = selection.games();
        ComboBox<String> chooser = new ComboBox<>();
        chooser.setId("hand-in-game");
        ScreenReader.name(chooser, "The game to put in");
        chooser.getItems().add("No game");
        games.forEach(game -> chooser.getItems().add("“%s”".formatted(game.name())));
        chooser.setPromptText("Choose…");
        if (!selection.isUndecided()) {
            chooser.getSelectionModel()
                    .select(1 + selection.chosen().map(games::indexOf).orElse(-1));
        }
        chooser.setOnAction(event -> {
            int index = chooser.getSelectionModel().getSelectedIndex();
            selection.choose(index < 1 ? Optional.empty() : Optional.of(games.get(index - 1)));
            changed.run();
        });
        getChildren()
                .setAll(
                        Widgets.row(Widgets.label("The game to put in", "strong"), chooser),
                        Widgets.label("A game goes in with its levels, sliders, Java code and best times.", "aside"));
        Styles.show(this, !games.isEmpty());
    }
}
