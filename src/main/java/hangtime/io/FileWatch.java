package hangtime.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Notices that files were saved, by looking at them again. A {@code WatchService} would hear nothing from a network
 * share, and would also report every swap file and backup.
 */
public final class FileWatch {
    /** A file that is missing or empty is probably being saved, so it gets this many looks to come back. */
    private static final int PATIENCE = 4;

    private record Stamp(boolean vacant, List<?> version) {}

    private final Predicate<String> counted;
    private final Map<Path, Stamp> watched = new ConcurrentHashMap<>();
    private Map<Path, Stamp> lastChanges = Map.of();
    private int steadyLooks;

    /** A watched folder changes when a file comes or goes whose name is counted. */
    public FileWatch(Predicate<String> counted) {
        this.counted = counted;
    }

    /** Add a file before reading it, so that a save in between counts as a change. Any thread may add. */
    public void add(Path file) {
        watched.computeIfAbsent(file, this::stamp);
    }

    /** True once for each save: when the files have changed, and then stayed the same from one look to the next. */
    public boolean look() {
        Map<Path, Stamp> changes = new HashMap<>();
        watched.keySet().forEach(file -> changes.put(file, stamp(file)));
        changes.entrySet().removeIf(watched.entrySet()::contains);
        steadyLooks = changes.equals(lastChanges) ? steadyLooks + 1 : 0;
        lastChanges = changes;
        if (changes.isEmpty() || steadyLooks < (changes.values().stream().anyMatch(Stamp::vacant) ? PATIENCE : 1)) {
            return false;
        }
        watched.putAll(changes);
        return true;
    }

    /** The counted names in a folder, in order. */
    public List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(counted)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private Stamp stamp(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isDirectory()
                    ? new Stamp(false, namesIn(path))
                    : new Stamp(file.size() == 0, Arrays.asList(file.size(), file.lastModifiedTime(), file.fileKey()));
        } catch (IOException missing) {
            return new Stamp(true, List.of());
        }
    }
}
