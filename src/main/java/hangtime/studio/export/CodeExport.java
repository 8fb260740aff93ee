package hangtime.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import hangtime.engine.Parameter;
import hangtime.engine.Settings;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A jumper's settings as a game that runs by itself. Making one from a design that has no such game is bad input. */
public record CodeExport(Target target, Settings settings) {
    private static final Mustache.Compiler MUSTACHE =
            Mustache.compiler().escapeHTML(false).strictSections(true);

    public CodeExport {
        refuseUnlessDefault(JumperSpec.LANDING, settings);
        refuseUnlessDefault(JumperSpec.FAULT, settings);
        // This refuses a ceiling that leaves no room for the jumper.
        JumperSpec.tuning(settings);
    }

    /** Each file's text by its path, which has {@code /} between its parts. The controller comes first. */
    public Map<String, String> files() {
        Map<String, Object> blanks = new HashMap<>(RuleValues.of(settings, new Literals(target)));
        blanks.putAll(LevelValues.of(settings));
        Map<String, String> files = new LinkedHashMap<>();
        for (Target.Part part : target.parts()) {
            files.put(part.path(), fill(part.template(), blanks));
        }
        if (settings.get(JumperSpec.LEVEL) instanceof TileLevel tiles) {
            files.put(target.mapPath(), LevelValues.map(tiles));
        }
        return Collections.unmodifiableMap(files);
    }

    /** The files that {@link #writeInto} would replace with something different. */
    public List<Path> clashes(Path folder) {
        return files().entrySet().stream()
                .filter(file -> differs(folder.resolve(file.getKey()), file.getValue()))
                .map(file -> folder.resolve(file.getKey()))
                .toList();
    }

    /** Makes the folder if need be, and replaces files without asking, so look at {@link #clashes} first. */
    public void writeInto(Path folder) throws IOException {
        for (Map.Entry<String, String> file : files().entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
            Files.writeString(path, file.getValue());
        }
    }

    private static <T> void refuseUnlessDefault(Parameter<T> parameter, Settings settings) {
        if (!settings.get(parameter).equals(parameter.defaultValue())) {
            throw new BadInputException("This design cannot be exported, because its " + parameter.name() + " is \""
                    + settings.write(parameter) + "\", which is there to show a mistake. Set " + parameter.name()
                    + " to \"" + parameter.write(parameter.defaultValue()) + "\".");
        }
    }

    private static boolean differs(Path file, String text) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        byte[] bytes = text.getBytes(UTF_8);
        try {
            return Files.size(file) != bytes.length || !Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException unreadable) {
            // It may be someone's work, for all that we can tell.
            return true;
        }
    }

    private static String fill(String template, Map<String, Object> blanks) {
        return MUSTACHE.compile(Resources.text(CodeExport.class, template)).execute(blanks);
    }
}
