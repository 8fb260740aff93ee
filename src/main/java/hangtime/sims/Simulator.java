package hangtime.sims;

import hangtime.draw.Overlay;
import hangtime.draw.Painter;
import hangtime.engine.Motion;
import hangtime.engine.Spec;
import java.util.List;

/** A simulator's physics and its picture. */
public record Simulator<S extends Motion>(Spec<S> spec, Painter<S> painter) {
    /** The overlays that its scene can show. */
    public List<Overlay> overlays() {
        return painter.overlays().stream().sorted().toList();
    }
}
