package hangtime.draw;

import hangtime.engine.Motion;
import hangtime.engine.Runner;
import java.util.Map;
import java.util.Optional;

/** Draws one simulator, in two layers so that what stands still is not drawn again in every frame. */
public interface Painter<S extends Motion> {
    /** The smallest surface that a painter has to lay out. A smaller canvas shows the same picture, smaller. */
    double MIN_WIDTH = 560;

    double MIN_HEIGHT = 250;

    /** Where the camera should be. The view glides there. */
    Camera aim(Picture<S> picture, Area area);

    /** The camera for one body, which moves across with that body's viewport. */
    default Camera cameraFor(int lane, Picture<S> picture, Area area, Camera camera) {
        return camera.withOriginX(
                camera.originX() + viewport(lane, picture, area).x() - area.x());
    }

    /** Draws what changes only with the camera, the settings or the earlier trails. */
    void paintStill(Pen pen, Camera camera, Picture<S> picture);

    /** Draws the rest, and hands {@code labels} its labels, its readouts and whatever those must not cover. */
    void paintMoving(Pen pen, Camera camera, Picture<S> picture, Labels labels);

    /** The part of the surface that one body is seen in. */
    default Area viewport(int lane, Picture<S> picture, Area area) {
        return area;
    }

    /** The part of the first body's viewport that a goal's line runs across. */
    default Area guideArea(Picture<S> picture, Area area, Camera camera) {
        return viewport(0, picture, area);
    }

    /** How far the middle of a body is drawn above its height, which is where its arrows start. */
    default double bodyRadius(Picture<S> picture, Camera camera) {
        return 0;
    }

    /** Whether a body is only there to be compared with, so that the instruments leave it alone. */
    default boolean isGhost(int lane) {
        return false;
    }

    /** The panels that it draws under its scene. */
    default Map<Instrument, Strip<S>> strips() {
        return Map.of();
    }

    /** One body in words, where rising and falling would not describe it. */
    default Optional<String> describe(Picture<S> picture, Runner<S> runner) {
        return Optional.empty();
    }

    /** A painter that draws instruments of its own offers those too. */
    default boolean offers(Instrument instrument) {
        return !instrument.needsPainter();
    }
}
