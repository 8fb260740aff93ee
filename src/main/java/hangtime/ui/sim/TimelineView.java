package hangtime.ui.sim;

import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.draw.Strip;
import hangtime.engine.Motion;
import hangtime.ui.widgets.Easel;
import hangtime.ui.widgets.Look;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.input.MouseEvent;

/** A painter's timeline under its scene. Pressing or dragging on it moves the moment on show. */
final class TimelineView<S extends Motion> extends Easel {
    private final Bench<S> bench;
    private final Strip<S> strip;

    TimelineView(Bench<S> bench, ObservableValue<Look> look) {
        super(look);
        this.bench = bench;
        strip = bench.card().simulator().painter().timeline().orElseThrow();
        getStyleClass().add("timeline");
        setAccessibleText("The jump timeline. The description of the scene has its reasons.");
        EventHandler<MouseEvent> seek = event -> {
            bench.seekTime(strip.timeAt(onSurface(event.getX()), area(), bench.picture()));
            event.consume();
        };
        setOnMousePressed(seek);
        setOnMouseDragged(seek);
        // A new setting can open a lane.
        bench.onChange(() -> {
            if (computePrefHeight(getWidth()) != getHeight()) {
                requestLayout();
            }
        });
    }

    @Override
    protected List<Object> prepare(Area area) {
        return List.of();
    }

    /** All of a timeline scrolls. */
    @Override
    protected void paintStill(Pen pen) {}

    @Override
    protected void paintMoving(Pen pen) {
        strip.paint(pen, bench.picture());
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(strip.height(bench.picture()) * magnification(Math.max(width, 200)));
    }
}
