package hangtime.draw;

import hangtime.engine.Motion;
import java.util.List;
import java.util.OptionalDouble;

/** A panel that goes under a scene, such as the jumper's timeline. */
public interface Strip<S extends Motion> {
    double height(Picture<S> picture);

    void paint(Pen pen, Picture<S> picture);

    /** The time under a point of the surface, if the panel runs along time. */
    default OptionalDouble timeAt(double x, Area area, Picture<S> picture) {
        return OptionalDouble.empty();
    }

    /** What it shows, as sentences. */
    List<String> notes(Picture<S> picture);
}
