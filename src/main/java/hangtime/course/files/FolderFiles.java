package hangtime.course.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A course in a folder, or one lesson of a folder. It notes the files that it is asked for, to tell when they change. */
final class FolderFiles extends CourseFiles {
    /** Stands among the paths for the list of the folder's own lessons. */
    private static final String LISTING = "/";

    private final Path root;
    private final @Nullable String onlyLesson;
    private final Map<String, Stamp> asked = new ConcurrentHashMap<>();
    private final Map<Path, Map<String, Path>> byLooseName = new ConcurrentHashMap<>();

    /** The root is a real path, with no links in it. */
    FolderFiles(Path root, @Nullable String onlyLesson) {
        this.root = root;
        this.onlyLesson = onlyLesson;
    }

    @Override
    public String name() {
        return onlyLesson == null ? String.valueOf(root.getFileName()) : stem(onlyLesson);
    }

    @Override
    public Optional<Path> place() {
        return Optional.of(onlyLesson == null ? root : root.resolve(onlyLesson));
    }

    @Override
    public Optional<String> origin() {
        return Optional.of(root.toUri() + Objects.requireNonNullElse(onlyLesson, ""));
    }

    @Override
    public Optional<String> outlineFile() {
        return onlyLesson == null ? super.outlineFile() : Optional.empty();
    }

    @Override
    public List<String> markdownFiles() {
        return onlyLesson == null ? super.markdownFiles() : List.of(onlyLesson);
    }

    @Override
    public List<Problem> misnamed() {
        return onlyLesson == null ? super.misnamed() : List.of();
    }

    @Override
    public boolean exists(String path) {
        note(path);
        try {
            return Files.isRegularFile(locate(path));
        } catch (InvalidPathException impossibleName) {
            return false;
        }
    }

    @Override
    public boolean isEditable() {
        return true;
    }

    @Override
    public CourseFiles afresh() {
        return new FolderFiles(root, onlyLesson);
    }

    @Override
    public Map<String, Stamp> changes() {
        Map<String, Stamp> changed = new HashMap<>();
        asked.forEach((path, before) -> {
            Stamp now = stamp(path);
            if (!now.equals(before)) {
                changed.put(path, now);
            }
        });
        return changed;
    }

    @Override
    List<String> topNames() throws IOException {
        note(LISTING);
        return list();
    }

    @Override
    long statedSize(String path) throws IOException {
        return Files.size(locate(path));
    }

    @Override
    byte[] start(String path, int bytes) throws IOException {
        note(path);
        Path file = locate(path).toRealPath();
        if (!file.startsWith(root)) {
            throw outside(path);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(bytes);
        }
    }

    /** The file of exactly this name, or else the one that Windows or macOS would have opened. */
    private Path locate(String path) {
        Path exact = root.resolve(path);
        if (Files.exists(exact)) {
            return exact;
        }
        Path found = root;
        for (String name : path.split("/", -1)) {
            found = byLooseName.computeIfAbsent(found, this::entriesOf).get(LooseNames.key(name));
            if (found == null) {
                return exact;
            }
        }
        return found;
    }

    private Map<String, Path> entriesOf(Path folder) {
        try {
            if (!folder.toRealPath().startsWith(root)) {
                return Map.of();
            }
            try (Stream<Path> entries = Files.list(folder)) {
                return entries.sorted()
                        .collect(Collectors.toMap(
                                entry -> LooseNames.key(String.valueOf(entry.getFileName())),
                                entry -> entry,
                                (first, other) -> first));
            }
        } catch (IOException | UncheckedIOException notAFolder) {
            return Map.of();
        }
    }

    /** The stamp is taken before the file is read, so a save in between counts as a change. */
    private void note(String path) {
        asked.computeIfAbsent(path, this::stamp);
    }

    private Stamp stamp(String path) {
        try {
            if (path.equals(LISTING)) {
                return new Stamp(false, String.join("/", list()));
            }
            BasicFileAttributes file = Files.readAttributes(locate(path), BasicFileAttributes.class);
            return new Stamp(file.size() == 0, file.size() + " " + file.lastModifiedTime() + " " + file.fileKey());
        } catch (IOException | InvalidPathException missing) {
            return new Stamp(true, "");
        }
    }

    private List<String> list() throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> isLesson(name) || isOutline(name) || isMisnamed(name))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
