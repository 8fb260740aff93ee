package hangtime.ui.lesson;

import hangtime.course.task.Guess;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.TypedNumber;
import hangtime.text.Unit;
import hangtime.ui.sim.Bench;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A prediction made by dragging a line or a flag in the scene. The slider does the same from the keyboard. */
final class MarkerField implements AnswerField {
    private final Guess.Marker marker;
    private final Bench<?> bench;
    private final Slider slider;
    private final Label reading = Styles.classed(new Label(), "reading");
    private final VBox box;
    private boolean placed;

    MarkerField(Guess.Marker marker, SimView<?> sim, Runnable changed) {
        this.marker = marker;
        bench = sim.bench();
        slider = Widgets.growing(new Slider(0, marker.most(), 0));
        slider.setBlockIncrement(marker.most() / 50);
        slider.setAccessibleText(marker.vertical() ? "The height of your line" : "The distance of your flag");
        slider.valueProperty().subscribe((before, value) -> {
            placed = true;
            refresh();
            changed.run();
        });
        sim.onPoint(place -> {
            if (!slider.isDisabled()) {
                slider.setValue(marker.valueAt(bench.card(), place));
            }
        });
        String how = "Drag the " + (marker.vertical() ? "line" : "flag") + " in the scene below, or use this slider.";
        box = Styles.classed(
                new VBox(Widgets.label(how, "aside"), Styles.classed(new HBox(slider, reading), "line")), "choices");
        refresh();
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public String answer() {
        if (!placed) {
            throw new BadInputException("Move the marker to your prediction first.");
        }
        return Numbers.exact(Unit.LENGTH.toScale(value(), bench.card().scale()));
    }

    @Override
    public void showMarked(String answer, boolean correct) {
        slider.setValue(Unit.LENGTH.fromScale(
                TypedNumber.parse(answer, ""), bench.card().scale()));
    }

    @Override
    public void lock(String answer) {
        showMarked(answer, false);
        slider.setDisable(true);
    }

    @Override
    public void focus() {
        slider.requestFocus();
    }

    private double value() {
        return Math.rint(slider.getValue());
    }

    private void refresh() {
        reading.setText(Unit.LENGTH.format(value(), bench.card().scale()));
        bench.setGuides(marker.guides(bench.card(), value(), placed ? "you: " : "drag me: "));
    }
}
