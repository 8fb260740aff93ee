package hangtime.sims;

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
import hangtime.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Every simulator that lessons and the command line can name. */
public final class Catalog {
    /** Each is loaded when it is first named, so that a lesson waits only for its own. */
    private static final Map<String, Supplier<Simulator<?>>> SIMULATORS = new LinkedHashMap<>();

    static {
        SIMULATORS.put("launch", () -> new Simulator<>(Launch.SPEC, new LaunchPainter()));
        SIMULATORS.put("fall", () -> new Simulator<>(Fall.SPEC, new FallPainter()));
        SIMULATORS.put("jumper", () -> new Simulator<>(JumperSpec.SPEC, new JumperPainter()));
        SIMULATORS.put("frame-rate", () -> new Simulator<>(FrameRate.SPEC, new FrameRatePainter()));
        SIMULATORS.put("game-loop", () -> new Simulator<>(GameLoop.SPEC, new GameLoopPainter()));
        SIMULATORS.put("bounce", () -> new Simulator<>(Bounce.SPEC, new BouncePainter()));
        SIMULATORS.put("orbit", () -> new Simulator<>(Orbit.SPEC, new OrbitPainter()));
    }

    private Catalog() {}

    public static List<Simulator<?>> all() {
        return SIMULATORS.values().stream().<Simulator<?>>map(Supplier::get).toList();
    }

    public static boolean has(String name) {
        return SIMULATORS.containsKey(name);
    }

    public static Simulator<?> find(String name) {
        return Names.find("simulator", name, SIMULATORS.entrySet(), Map.Entry::getKey)
                .getValue()
                .get();
    }
}
