package hangtime.draw;

import hangtime.engine.Motion;
import java.util.Set;

/** Draws one simulator, in two layers so that what stands still is not drawn again in every frame. */
public interface Painter<S extends Motion> {
    /** The smallest surface that a painter has to lay out. A smaller canvas shows the same picture, smaller. */
    double MIN_WIDTH = 700;

    double MIN_HEIGHT = 250;

    /** Where the camera should be. The view glides there. */
    Camera aim(Picture<S> picture, Area area);

    /** The camera for one body, where bodies side by side each have their own. */
    default Camera cameraFor(int lane, Picture<S> picture, Area area, Camera camera) {
        return camera;
    }

    /** Draws what changes only with the camera, the settings or the earlier trails. */
    void paintStill(Pen pen, Camera camera, Picture<S> picture);

    void paintMoving(Pen pen, Camera camera, Picture<S> picture);

    /** The instruments that this painter draws itself. */
    default Set<Instrument> instruments() {
        return Set.of();
    }
}
