package hangtime.ui.code;

import hangtime.study.PreviewPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.MeasuredBox;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** Where an exercise's code is played: the card, with what the code prints under it. */
public final class ExercisePreview extends MeasuredBox {
    public ExercisePreview(PreviewPresenter preview, SimView<?> sim) {
        Label replaying = Bound.text(Widgets.filling(Widgets.label("", Feather.REPEAT)), preview, preview::replaying);
        Button back = Widgets.button("Back to the example", preview::endReplay, "small");
        HBox banner = Styles.classed(Widgets.line(replaying, Widgets.unsqueezed(back)), "replaying");
        getStyleClass().add("exercise-preview");
        setMinWidth(0);

        Console console = new Console();
        preview.sim().onFrame(() -> console.show(preview.output()));
        setVgrow(sim, Priority.ALWAYS);
        getChildren()
                .addAll(Bound.shown(banner, preview, () -> !preview.replaying().isEmpty()), sim, console);
    }
}
