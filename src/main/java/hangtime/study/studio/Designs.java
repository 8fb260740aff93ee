package hangtime.study.studio;

import hangtime.course.sim.Replay;
import hangtime.engine.Assignment;
import hangtime.engine.Lane;
import hangtime.engine.Parameter;
import hangtime.engine.Recording;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.journal.KeptRuns;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Jumps to start from or compare with: the presets, and a student's own, which are setups of the jumper. */
public record Designs(KeptRuns runs) {
    /** What belongs to a game or its levels, or follows from the height and the time. */
    private static final List<Parameter<?>> NO_PART = List.of(
            JumperSpec.LEVEL,
            JumperSpec.CEILING,
            JumperSpec.BODY_WIDTH,
            JumperSpec.BODY_HEIGHT,
            JumperSpec.SPRING_SPEED,
            JumperSpec.GRAVITY,
            JumperSpec.JUMP_SPEED,
            JumperSpec.LANDING,
            JumperSpec.FAULT);

    /** A game's levels may depend on these, and no preset has anything to say about them. */
    private static final List<Parameter<?>> WALL_RULES = List.of(
            JumperSpec.WALL_SLIDE, JumperSpec.WALL_JUMP_SPEED, JumperSpec.WALL_JUMP_LOCK, JumperSpec.CORNER_NUDGE);

    public static Lane of(String name, Settings settings) {
        return new Lane(
                name,
                JumperSpec.SPEC.parameters().stream()
                        .filter(parameter -> !NO_PART.contains(parameter))
                        .<Assignment<?>>map(parameter -> valueOf(parameter, settings))
                        .toList());
    }

    public static List<Lane> presets() {
        return JumperSpec.SPEC.presets().stream()
                .map(preset -> of(preset.label(), JumperSpec.SPEC.apply(Settings.DEFAULTS, preset.assignments())))
                .map(whole -> new Lane(
                        whole.label(),
                        whole.assignments().stream()
                                .filter(part -> !WALL_RULES.contains(part.parameter()))
                                .toList()))
                .toList();
    }

    public static boolean isInForce(Lane design, Settings settings) {
        return of("", settings).assignments().containsAll(design.assignments());
    }

    public List<Lane> saved() {
        return runs.setups().stream()
                .flatMap(setup -> read(setup.recording()).map(settings -> of(setup.name(), settings)).stream())
                .toList();
    }

    public List<Lane> all() {
        return Stream.concat(presets().stream(), saved().stream()).toList();
    }

    public void save(String name, Settings settings) {
        Settings inARoom =
                JumperSpec.SPEC.apply(Settings.DEFAULTS, of(name, settings).assignments());
        Recording still =
                new Recording(JumperSpec.SPEC, Lane.SINGLE, new TreeMap<>(Map.of(0L, inARoom)), Script.EMPTY, 0);
        runs.keepSetup(name, new Replay(still, Set.of(), Scale.PIXELS));
    }

    /** Whether one of these would bring back a jump after it has been replaced. */
    boolean canBringBack(Settings jump, Settings replacement) {
        return all().stream()
                .anyMatch(design -> isInForce(of("", jump), JumperSpec.SPEC.apply(replacement, design.assignments())));
    }

    static Optional<Settings> read(String stored) {
        try {
            return Optional.of(Replay.read(stored).recording())
                    .filter(run -> run.spec().equals(JumperSpec.SPEC))
                    .map(Recording::latest);
        } catch (BadInputException damaged) {
            // The playground's own list of setups says so, if someone tries to open it there.
            return Optional.empty();
        }
    }

    private static <T> Assignment<T> valueOf(Parameter<T> parameter, Settings settings) {
        return new Assignment<>(parameter, settings.get(parameter));
    }
}
