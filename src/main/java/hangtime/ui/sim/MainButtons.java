package hangtime.ui.sim;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Experiment;
import hangtime.study.SimCardPresenter;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The row above a scene: the lesson's own buttons, the main one, and the game pad. */
final class MainButtons extends HBox {
    private final FlowPane row = Widgets.growing(Widgets.row());

    MainButtons(SimCardPresenter<?> presenter, boolean numbered) {
        SimCard<?> card = presenter.card();
        boolean nudged = card.buttons().stream().anyMatch(any -> !any.nudges().isEmpty());
        for (Shortcut shortcut : card.buttons()) {
            Button button = Widgets.button(shortcut.label(), () -> presenter.apply(shortcut), "shortcut");
            if (numbered || nudged) {
                button.setGraphic(Widgets.plain(String.valueOf(row.getChildren().size() + 1), "key"));
            }
            presenter.onChange(() -> Styles.mark(button, "in-force", shortcut.isInForce(presenter.experiment())));
            row.getChildren().add(button);
        }
        getStyleClass().add("sim-bar");
        getChildren().add(row);
        if (card.spec().isPlayed()) {
            row.getChildren().add(Widgets.button("Reset", Feather.ROTATE_CCW, presenter::restart, "quiet"));
            getChildren().add(new GamePad(presenter));
        } else {
            Button clear = Widgets.button(
                    "Clear trails", Feather.TRASH_2, () -> presenter.act(Experiment::clearTrails), "quiet", "small");
            presenter.onChange(
                    () -> clear.setVisible(!presenter.experiment().trails().isEmpty()));
            row.getChildren().add(Widgets.button(card.spec().verb(), Feather.PLAY, presenter::restart, "main"));
            getChildren().add(Widgets.unsqueezed(clear));
        }
        // A screen's own tools, which are added later, are no part of the card and are never locked.
        List<Node> own = Stream.concat(
                        row.getChildren().stream(), getChildren().stream().skip(1))
                .toList();
        presenter.onChange(() -> own.forEach(control -> control.setDisable(presenter.isLocked())));
    }

    void addFirst(List<Node> tools) {
        row.getChildren().addAll(0, tools);
    }
}
