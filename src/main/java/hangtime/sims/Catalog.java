package hangtime.sims;

import hangtime.engine.Names;
import hangtime.sims.bounce.Bounce;
import hangtime.sims.bounce.BouncePainter;
import hangtime.sims.fall.Fall;
import hangtime.sims.fall.FallPainter;
import hangtime.sims.framerate.FrameRate;
import hangtime.sims.framerate.FrameRatePainter;
import hangtime.sims.gameloop.GameLoop;
import hangtime.sims.gameloop.GameLoopPainter;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.launch.Launch;
import hangtime.sims.launch.LaunchPainter;
import hangtime.sims.orbit.Orbit;
import hangtime.sims.orbit.OrbitPainter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Every simulator that lessons and the command line can name. */
public final class Catalog {
    /** Each is loaded when it is first named, so that a lesson waits only for its own. */
    private static final List<Map.Entry<String, Supplier<Simulator<?>>>> ENTRIES = List.of(
            Map.entry("launch", () -> new Simulator<>(Launch.SPEC, new LaunchPainter())),
            Map.entry("fall", () -> new Simulator<>(Fall.SPEC, new FallPainter())),
            Map.entry("jumper", () -> new Simulator<>(JumperSpec.SPEC, new JumperPainter())),
            Map.entry("frame-rate", () -> new Simulator<>(FrameRate.SPEC, new FrameRatePainter())),
            Map.entry("game-loop", () -> new Simulator<>(GameLoop.SPEC, new GameLoopPainter())),
            Map.entry("bounce", () -> new Simulator<>(Bounce.SPEC, new BouncePainter())),
            Map.entry("orbit", () -> new Simulator<>(Orbit.SPEC, new OrbitPainter())));

    private Catalog() {}

    public static List<Simulator<?>> all() {
        return ENTRIES.stream()
                .<Simulator<?>>map(entry -> entry.getValue().get())
                .toList();
    }

    public static boolean has(String name) {
        return ENTRIES.stream().anyMatch(entry -> entry.getKey().equals(name));
    }

    public static Simulator<?> find(String name) {
        return Names.find("simulator", name, ENTRIES, Map.Entry::getKey)
                .getValue()
                .get();
    }
}
