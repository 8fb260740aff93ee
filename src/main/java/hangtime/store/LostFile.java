package hangtime.store;

import hangtime.io.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file that was found damaged, empty or missing. It is noted in the data folder until someone has dealt with it, so
 * that closing the window does not lose the offer of a backup.
 *
 * @param backups what there is to restore: the newest good backup at each loss since the note was begun
 */
public record LostFile(String what, List<Backup> backups) {
    private static final String NOTE = "to-restore.txt";

    /** Names the backups that were offered and turned down. Whoever did that may not be the one who needs them. */
    private static final String DECLINED = "declined-backups.txt";

    static Optional<LostFile> in(Path folder) throws IOException {
        Optional<LostFile> noted = asNoted(folder);
        if (noted.isEmpty()) {
            return noted;
        }
        Set<Backup> good = new LinkedHashSet<>();
        for (Backup backup : noted.get().backups) {
            new Backups(folder).goodUpTo(backup).ifPresent(good::add);
        }
        return Optional.of(new LostFile(noted.get().what, List.copyOf(good)));
    }

    static boolean isPending(Database database) {
        return Files.exists(database.file().resolveSibling(NOTE));
    }

    /** Whether there is a note that already offers the newest good backup. If it does not, a loss is another one. */
    static boolean isNoted(Path folder) throws IOException {
        Optional<LostFile> loss = in(folder);
        return loss.isPresent() && new Backups(folder).newestGood().stream().allMatch(loss.get().backups::contains);
    }

    /** The backups on offer or once declined, and any in the note that may only be out of reach for the moment. */
    static List<Backup> toSpare(Path folder) throws IOException {
        return Stream.of(in(folder), asNoted(folder), read(folder, DECLINED))
                .flatMap(Optional::stream)
                .flatMap(loss -> loss.backups.stream())
                .toList();
    }

    static void keepDeclined(Path folder) throws IOException {
        write(folder.resolve(DECLINED), "These backups are never thinned out.", toSpare(folder).stream());
    }

    private static Optional<LostFile> asNoted(Path folder) throws IOException {
        return read(folder, NOTE);
    }

    private static Optional<LostFile> read(Path folder, String file) throws IOException {
        Path note = folder.resolve(file);
        if (!Files.isRegularFile(note)) {
            return Optional.empty();
        }
        List<String> lines = new String(Files.readAllBytes(note), StandardCharsets.UTF_8)
                .lines()
                .toList();
        Backups backups = new Backups(folder);
        List<Backup> named = lines.stream()
                .skip(1)
                .flatMap(name -> backups.named(name).stream())
                .toList();
        return lines.stream().findFirst().map(what -> new LostFile(what, named));
    }

    static void note(Path folder, String what) throws IOException {
        Stream<Backup> offered = Stream.concat(
                asNoted(folder).stream().flatMap(earlier -> earlier.backups.stream()),
                new Backups(folder).newestGood().stream());
        write(folder.resolve(NOTE), what, offered);
    }

    private static void write(Path note, String what, Stream<Backup> backups) throws IOException {
        String names = backups.map(backup -> backup.file().getFileName() + "\n")
                .distinct()
                .collect(Collectors.joining());
        WholeFile.write(note, (what + "\n" + names).getBytes(StandardCharsets.UTF_8));
    }

    static void settle(Path folder) throws IOException {
        Files.deleteIfExists(folder.resolve(NOTE));
    }
}
