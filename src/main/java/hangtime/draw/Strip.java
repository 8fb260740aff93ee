package hangtime.draw;

import hangtime.engine.Motion;
import java.util.List;

/** A panel that goes under a scene and runs along time, such as the jumper's timeline. */
public interface Strip<S extends Motion> {
    double height(Picture<S> picture);

    void paint(Pen pen, Picture<S> picture);

    /** The time under a point of the surface. */
    double timeAt(double x, Area area, Picture<S> picture);

    /** What it shows, as sentences. */
    List<String> notes(Picture<S> picture);
}
