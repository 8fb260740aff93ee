package hangtime.ui.code;

import hangtime.study.PreviewPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Where an exercise's code is played: the card, with what the code prints beside it. */
public final class ExercisePreview extends VBox {
    public ExercisePreview(PreviewPresenter preview, SimView<?> sim) {
        Label replaying = Bound.text(Widgets.filling(Widgets.label("", Feather.REPEAT)), preview, preview::replaying);
        Button back = Widgets.button("Back to the example", preview::endReplay, "small");
        HBox banner = Styles.classed(Widgets.line(replaying, Widgets.unsqueezed(back)), "replaying");
        getStyleClass().add("exercise-preview");
        setMinWidth(0);
        getChildren()
                .addAll(
                        Bound.shown(banner, preview, () -> !preview.replaying().isEmpty()),
                        Styles.classed(new HBox(Widgets.growing(sim), console(preview)), "beside"));
        preview.onChangeOf(preview::runs, any -> {
            Scroller.bringIntoView(this);
            sim.focusScene();
        });
    }

    /** It takes up no room until something has been printed. */
    private static Node console(PreviewPresenter preview) {
        TextArea area = new TextArea();
        area.setEditable(false);
        area.setWrapText(true);
        area.setPrefRowCount(4);
        area.setAccessibleText("What your code printed");
        VBox.setVgrow(area, Priority.ALWAYS);
        VBox console = Styles.classed(new VBox(Widgets.label("PRINTED", Feather.TERMINAL, "kicker"), area), "console");
        Styles.show(console, false);
        StringProperty output = new SimpleStringProperty("");
        output.subscribe((before, text) -> {
            area.setText(text);
            area.positionCaret(area.getLength());
            Styles.show(console, true);
        });
        // Laying out text is slow, so it happens once a frame, however many steps have printed.
        preview.sim().onFrame(() -> output.set(preview.output()));
        return Widgets.unsqueezed(console);
    }
}
