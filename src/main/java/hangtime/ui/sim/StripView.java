package hangtime.ui.sim;

import hangtime.draw.Area;
import hangtime.draw.Instrument;
import hangtime.draw.Pen;
import hangtime.draw.Strip;
import hangtime.engine.Motion;
import hangtime.study.SimCardPresenter;
import hangtime.text.Names;
import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.Look;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.input.MouseEvent;

/** One of a painter's panels under its scene. Pressing or dragging on a timeline moves the moment on show. */
final class StripView<S extends Motion> extends LayeredCanvas {
    private final SimCardPresenter<S> presenter;
    private final Strip<S> strip;

    StripView(SimCardPresenter<S> presenter, Instrument instrument, Strip<S> strip, ObservableValue<Look> look) {
        super(look);
        this.presenter = presenter;
        this.strip = strip;
        getStyleClass().add(Names.of(instrument));
        setAccessibleText(instrument.label() + ". The description of the scene says what it shows.");
        EventHandler<MouseEvent> seek = event -> {
            strip.timeAt(onSurface(event.getX()), area(), presenter.picture()).ifPresent(presenter::seekTime);
            event.consume();
        };
        setOnMousePressed(seek);
        setOnMouseDragged(seek);
        // A new setting can open a lane.
        presenter.onChange(() -> {
            if (computePrefHeight(getWidth()) != getHeight()) {
                requestLayout();
            }
        });
    }

    @Override
    protected List<Object> prepare(Area area) {
        return List.of();
    }

    /** All of a strip may change in any frame. */
    @Override
    protected void paintStill(Pen pen) {}

    @Override
    protected void paintMoving(Pen pen) {
        strip.paint(pen, presenter.picture());
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(strip.height(presenter.picture()) * magnification(Math.max(width, 200)));
    }
}
