package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.engine.Assignment;
import hangtime.engine.Parameter;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.io.tiled.LevelFiles;
import hangtime.io.tiled.MapLevel;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.BodySize;
import hangtime.sims.jumper.JumperSpec;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code --preset} and {@code --set}, as a mixin for any command that tunes a simulator. */
final class SettingsOptions {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandLine.Model.@Nullable CommandSpec command;

    @Option(names = "--preset", paramLabel = "P", description = "Starts from a preset.")
    private @Nullable String preset;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Sets a parameter. These apply in order.")
    private List<String> sets = new ArrayList<>();

    /** The defaults, then the preset, then each {@code --set}. */
    Settings settings(Spec<?> spec) {
        CommandLine commandLine = requireNonNull(command).commandLine();
        List<Assignment<?>> assignments =
                new ArrayList<>(preset == null ? List.of() : spec.preset(preset).assignments());
        Path levelFile = null;
        for (String set : sets) {
            String[] sides = set.split("=", 2);
            if (sides.length < 2) {
                throw new CommandLine.ParameterException(commandLine, "--set takes KEY=VALUE, not \"" + set + "\".");
            }
            Parameter<?> parameter = spec.parameter(sides[0].strip());
            if (parameter.equals(JumperSpec.LEVEL) && LevelFiles.isNamedBy(sides[1])) {
                levelFile = Path.of(sides[1]);
            } else {
                assignments.add(Assignment.parse(parameter, sides[1]));
                levelFile = parameter.equals(JumperSpec.LEVEL) ? null : levelFile;
            }
        }
        // A file is read last, since whether its start has room depends on the body.
        Settings settings = spec.apply(Settings.DEFAULTS, assignments);
        if (levelFile == null) {
            return settings;
        } else if (!LevelFiles.isMap(levelFile)) {
            return settings.with(JumperSpec.LEVEL, LevelFiles.readRows(levelFile, JumperSpec.size(settings)));
        }
        boolean bodyGiven = assignments.stream()
                .map(Assignment::parameter)
                .anyMatch(given -> given.equals(JumperSpec.BODY_WIDTH) || given.equals(JumperSpec.BODY_HEIGHT));
        return inMap(settings, TiledMap.read(levelFile), bodyGiven, commandLine.getErr());
    }

    /** A map is played as guessed, at its own size. */
    private static Settings inMap(Settings settings, TiledMap map, boolean bodyGiven, PrintWriter err) {
        map.problems().forEach(problem -> err.println(MapCheck.warning(problem)));
        Optional<BodySize> chosen = Optional.of(JumperSpec.size(settings)).filter(any -> bodyGiven);
        MapLevel played = map.play(map.guess(), Set.of(), 1, chosen);
        MapCheck.notes(map, played, chosen).forEach(err::println);
        return settings.with(JumperSpec.LEVEL, played.level())
                .with(JumperSpec.BODY_WIDTH, played.body().width())
                .with(JumperSpec.BODY_HEIGHT, played.body().height());
    }
}
