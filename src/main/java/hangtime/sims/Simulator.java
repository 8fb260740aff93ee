package hangtime.sims;

import hangtime.draw.Instrument;
import hangtime.draw.Painter;
import hangtime.engine.Motion;
import hangtime.engine.Spec;
import java.util.Arrays;
import java.util.List;

/** A simulator's physics and its picture. */
public record Simulator<S extends Motion>(Spec<S> spec, Painter<S> painter) {
    /** The instruments that it can show. */
    public List<Instrument> instruments() {
        return Arrays.stream(Instrument.values()).filter(painter::offers).toList();
    }
}
