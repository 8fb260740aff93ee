package hangtime.ui.code;

import hangtime.study.PreviewPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.MeasuredBox;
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
import org.kordamp.ikonli.feather.Feather;

/** Where an exercise's code is played: the card, with what the code prints under it. */
public final class ExercisePreview extends MeasuredBox {
    public ExercisePreview(PreviewPresenter preview, SimView<?> sim) {
        Label replaying = Bound.text(Widgets.filling(Widgets.label("", Feather.REPEAT)), preview, preview::replaying);
        Button back = Widgets.button("Back to the example", preview::endReplay, "small");
        HBox banner = Styles.classed(Widgets.line(replaying, Widgets.unsqueezed(back)), "replaying");
        getStyleClass().add("exercise-preview");
        setMinWidth(0);

        setVgrow(sim, Priority.ALWAYS);
        getChildren()
                .addAll(Bound.shown(banner, preview, () -> !preview.replaying().isEmpty()), sim, console(preview));
    }

    /** It takes up no room until something has been printed. */
    private static Node console(PreviewPresenter preview) {
        TextArea area = new TextArea();
        area.setEditable(false);
        area.setWrapText(true);

        area.setAccessibleText("What your code printed");
        Label name = Widgets.unsqueezed(Widgets.plain("PRINTED", "kicker"));
        HBox console = Styles.classed(new HBox(name, Widgets.growing(area)), "console");
        Styles.show(console, false);
        StringProperty output = new SimpleStringProperty("");
        output.subscribe((before, text) -> {
            area.setText(text);
            area.positionCaret(area.getLength());
            Styles.show(console, true);
        });
        // Laying out text is slow, so it happens once a frame, however many steps have printed.
        preview.sim().onFrame(() -> output.set(preview.output()));
        return console;
    }
}
