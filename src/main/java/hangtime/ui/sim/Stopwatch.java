package hangtime.ui.sim;

import hangtime.study.SimCardPresenter;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Widgets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** Times a stretch of a run. It reads the simulator's clock, so it can be started and stopped on an exact step. */
final class Stopwatch extends FlowPane {
    private final SimCardPresenter<?> presenter;
    private final Label reading = Widgets.plain("", "reading");
    private final Button toggle = Widgets.button("", this::toggle, "small");
    private double start = Double.NaN;
    private double stop = Double.NaN;

    Stopwatch(SimCardPresenter<?> presenter) {
        this.presenter = presenter;
        getStyleClass().addAll("row", "panel", "stopwatch");
        getChildren()
                .addAll(
                        Widgets.label("Stopwatch", Feather.WATCH, "aside"),
                        reading,
                        toggle,
                        Widgets.button("Zero", this::zero, "small", "quiet"));
        presenter.onFrame(this::refresh);
        refresh();
    }

    private boolean isRunning() {
        return !Double.isNaN(start) && Double.isNaN(stop);
    }

    private void toggle() {
        if (isRunning()) {
            stop = now();
        } else {
            start = now();
            stop = Double.NaN;
        }
        refresh();
    }

    private void zero() {
        start = Double.NaN;
        stop = Double.NaN;
        refresh();
    }

    private double now() {
        return presenter.seconds();
    }

    private void refresh() {
        double seconds = Double.isNaN(start) ? 0 : Math.abs((isRunning() ? now() : stop) - start);
        reading.setText(Numbers.steady(seconds, 3) + " s");
        toggle.setText(isRunning() ? "Stop here" : "Start here");
    }
}
