package hangtime.course.authoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hangtime.course.files.YamlWriter;
import hangtime.engine.BadInputException;
import hangtime.engine.Failures;
import hangtime.engine.Names;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** A course in the jar that can be written out as the start of one's own. */
public enum Template {
    /** Two short lessons that show every kind of block. */
    STARTER("/hangtime/course/authoring/starter/", "my-course"),
    BUILT_IN("/lessons/", "gravity-and-jumping");

    private static final String OUTLINE = "course.yml";

    private final String resources;
    private final String usualName;

    Template(String resources, String usualName) {
        this.resources = resources;
        this.usualName = usualName;
    }

    /** Where the course goes when a folder was picked in a dialog: there if it is empty, and else in a new one inside. */
    public Path folderIn(Path chosen) {
        try (Stream<Path> entries = Files.list(chosen)) {
            if (entries.allMatch(entry -> String.valueOf(entry.getFileName()).startsWith("."))) {
                return chosen;
            }
        } catch (IOException failure) {
            throw new BadInputException("\"" + chosen + "\" cannot be read: " + Failures.describe(failure));
        }
        Path folder = chosen.resolve(usualName);
        for (int n = 2; Files.exists(folder, LinkOption.NOFOLLOW_LINKS); n++) {
            folder = chosen.resolve(usualName + "-" + n);
        }
        return folder;
    }

    /** Writes the course, with an id of its own and the folder's name as its title. It replaces nothing. */
    public void writeInto(Path folder) {
        try {
            Map<String, byte[]> files = Bundle.read(requireNonNull(Template.class.getResource(resources + OUTLINE)));
            String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
            files.put(OUTLINE, renamed(requireNonNull(files.get(OUTLINE)), name));
            refuseClashes(folder, files.keySet());
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.toAbsolutePath().resolve(file.getKey());
                if (!Files.isDirectory(requireNonNull(target.getParent()))) {
                    Files.createDirectories(target.getParent());
                }
                Files.write(target, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException failure) {
            throw new BadInputException(
                    "The course cannot be written in \"" + folder + "\": " + Failures.describe(failure));
        }
    }

    private static void refuseClashes(Path folder, Set<String> paths) {
        Optional<Path> clash = Stream.concat(Stream.of(OUTLINE, "course.yaml"), paths.stream())
                .map(folder::resolve)
                .flatMap(file -> Stream.of(file, requireNonNullElse(file.getParent(), folder))
                        .filter(path -> path.equals(file) || !Files.isDirectory(path)))
                .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
        if (clash.isPresent()) {
            throw new BadInputException(
                    "Nothing was written, because " + clash.get() + " is already there. Choose a new or empty folder.");
        }
    }

    /** Two teachers may both call a folder "physics", and their students' work must not mix. */
    private static byte[] renamed(byte[] outline, String name) {
        String words = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
        String id = (words.isEmpty() ? "course" : words) + "-"
                + UUID.randomUUID().toString().substring(0, 8);
        String rest = new String(outline, StandardCharsets.UTF_8).replaceAll("(?m)^(id|title):.*\\R", "");
        return ("# Saved work and hand-ins hang on the id. Keep it once students have begun.\n"
                        + YamlWriter.write(Map.of("id", id))
                        + YamlWriter.write(Map.of("title", words.isEmpty() ? name : Names.asWords(name)))
                        + rest)
                .getBytes(StandardCharsets.UTF_8);
    }
}
