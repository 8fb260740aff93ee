package hangtime.sims;

import hangtime.engine.Names;
import hangtime.sims.bounce.Bounce;
import hangtime.sims.bounce.BouncePainter;
import hangtime.sims.fall.Fall;
import hangtime.sims.fall.FallPainter;
import hangtime.sims.framerate.FrameRate;
import hangtime.sims.framerate.FrameRatePainter;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.launch.Launch;
import hangtime.sims.launch.LaunchPainter;
import java.util.List;

/** Every simulator that lessons and the command line can name. */
public final class Catalog {
    public static final List<Simulator<?>> ALL = List.of(
            new Simulator<>(Launch.SPEC, new LaunchPainter()),
            new Simulator<>(Fall.SPEC, new FallPainter()),
            new Simulator<>(JumperSpec.SPEC, new JumperPainter()),
            new Simulator<>(FrameRate.SPEC, new FrameRatePainter()),
            new Simulator<>(Bounce.SPEC, new BouncePainter()));

    private Catalog() {}

    public static Simulator<?> find(String name) {
        return Names.<Simulator<?>>find(
                "simulator", name, ALL, simulator -> simulator.spec().name());
    }
}
