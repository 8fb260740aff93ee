package hangtime.ui.classroom;

import hangtime.classroom.report.PredictionResult;
import hangtime.classroom.report.TrueRun;
import hangtime.draw.Pen;
import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;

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

    @Override
    protected double magnification(double width) {
        return width / TrueRun.AREA.width();
    }

    @Override
    protected double computePrefHeight(double width) {
        return onScreen(TrueRun.AREA.height(), width);
    }

    @Override
    protected void paintStill(Pen pen) {
        TrueRun.paint(pen, result);
    }
}
