package hangtime.ui.sim;

import hangtime.draw.Area;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.PlotAxes;
import hangtime.draw.Plots;
import hangtime.engine.Motion;
import hangtime.study.SimCardPresenter;
import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.Look;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** The plots under a scene. Pressing or dragging on one moves the cursor, and with it the moment on show. */
final class PlotsView<S extends Motion> extends LayeredCanvas {
    private static final double HEIGHT = 150;

    private final SimCardPresenter<S> presenter;
    private final PlotAxes<S> axes = new PlotAxes<>();
    private Plots<S> plots;

    PlotsView(SimCardPresenter<S> presenter, ObservableValue<Look> look) {
        super(look);
        this.presenter = presenter;
        plots = new Plots<>(presenter.picture(), presenter.plots(), new Area(0, 0, Painter.MIN_WIDTH, HEIGHT), axes);
        getStyleClass().add("plots");
        setAccessibleText("Plots against time. The table has the same numbers.");
        onScrub(x -> presenter.seekTime(plots.timeAt(x)));
    }

    @Override
    protected List<Object> prepare(Area area) {
        plots = new Plots<>(presenter.picture(), presenter.plots(), area, axes);
        return List.of(plots.graphs(), presenter.plots(), presenter.picture().scale());
    }

    @Override
    protected void paintStill(Pen pen) {
        plots.paintStill(pen);
    }

    @Override
    protected void paintMoving(Pen pen) {
        plots.paintMoving(pen);
    }

    @Override
    protected double computePrefHeight(double width) {
        return onScreen(HEIGHT, width);
    }
}
