package hangtime.ui.classroom;

import hangtime.classroom.report.PredictionResult;
import hangtime.classroom.report.TrueRun;
import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import java.util.List;

/** A class's predictions over the true run. It is drawn when it is first scrolled into view. */
final class RunPicture extends LayeredCanvas {
    private final PredictionResult result;

    RunPicture(PredictionResult result, ScreenContext context, Lifetime lifetime) {
        super(context.look());
        this.result = result;
        setAccessibleText(
                "The true run, with the class’s predictions. " + result.spread().summary() + ".");
        localToSceneTransformProperty().subscribe(this::drawIfInView);
        lifetime.watch(context.look(), look -> drawIfInView());
    }

    private void drawIfInView() {
        if (isInView()) {
            draw();
        }
    }

    @Override
    protected double magnification(double width) {
        return width / TrueRun.AREA.width();
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(TrueRun.AREA.height() * magnification(Math.max(width, 200)));
    }

    @Override
    protected List<Object> prepare(Area area) {
        return List.of();
    }

    @Override
    protected void paintStill(Pen pen) {
        TrueRun.paint(pen, result);
    }

    @Override
    protected void paintMoving(Pen pen) {}
}
