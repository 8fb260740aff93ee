package hangtime.ui.studio;

import hangtime.course.sim.Replay;
import hangtime.engine.Assignment;
import hangtime.engine.Lane;
import hangtime.engine.Parameter;
import hangtime.engine.Recording;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.journal.Notebook;
import hangtime.levels.Room;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A student's named designs, which are setups of the jumper, and the studio as they left it. */
record Designs(Notebook notebook) {
    private static final String MAP = "studio-map";

    /** What a design is made of. The room is not part of it, and gravity and jump speed follow from the rest. */
    private static final List<Parameter<?>> PARTS = JumperSpec.SPEC.parameters().stream()
            .filter(parameter -> !List.of(
                            JumperSpec.LEVEL, JumperSpec.CEILING, JumperSpec.GRAVITY, JumperSpec.JUMP_SPEED)
                    .contains(parameter))
            .toList();

    static Lane of(String name, Settings settings) {
        return new Lane(
                name,
                PARTS.stream()
                        .<Assignment<?>>map(parameter -> valueOf(parameter, settings))
                        .toList());
    }

    static List<Lane> presets() {
        return JumperSpec.SPEC.presets().stream()
                .map(preset -> of(preset.label(), JumperSpec.SPEC.apply(Settings.DEFAULTS, preset.assignments())))
                .toList();
    }

    List<Lane> saved() {
        return notebook.runs().setups().stream()
                .flatMap(setup -> read(setup.recording()).map(settings -> of(setup.name(), settings)).stream())
                .toList();
    }

    void save(String name, Settings settings) {
        notebook.runs().keepSetup(name, replayOf(settings.with(JumperSpec.LEVEL, Room.FLAT)));
    }

    Settings leftOpen() {
        return notebook.runs().studio().flatMap(Designs::read).orElse(Settings.DEFAULTS);
    }

    Optional<Path> mapLeftOpen() {
        return notebook.preference(MAP)
                .filter(name -> !name.isEmpty())
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath);
    }

    /** A level that is a map as it stands in its file is opened from there again, and any other is kept whole. */
    void leaveOpen(Settings settings, Optional<Path> map) {
        if (map.isPresent() || notebook.preference(MAP).isPresent()) {
            notebook.setPreference(MAP, map.map(Path::toString).orElse(""));
        }
        Settings kept = map.isPresent() ? settings.with(JumperSpec.LEVEL, Room.FLAT) : settings;
        if (!kept.equals(Settings.DEFAULTS) || notebook.runs().studio().isPresent()) {
            notebook.runs().keepStudio(replayOf(kept).write());
        }
    }

    private static <T> Assignment<T> valueOf(Parameter<T> parameter, Settings settings) {
        return new Assignment<>(parameter, settings.get(parameter));
    }

    private static Replay replayOf(Settings settings) {
        return new Replay(
                new Recording(JumperSpec.SPEC, Lane.SINGLE, new TreeMap<>(Map.of(0L, settings)), Script.EMPTY, 0),
                Set.of(),
                Scale.PIXELS);
    }

    private static Optional<Settings> read(String stored) {
        try {
            return Optional.of(Replay.read(stored).recording())
                    .filter(run -> run.spec().equals(JumperSpec.SPEC))
                    .map(Recording::latest);
        } catch (BadInputException damaged) {
            // The playground's own list of setups says so, if someone tries to open it there.
            return Optional.empty();
        }
    }
}
