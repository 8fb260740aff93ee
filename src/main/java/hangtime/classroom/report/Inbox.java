package hangtime.classroom.report;

import static java.util.stream.Collectors.toCollection;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.course.Course;
import hangtime.io.Failures;
import hangtime.io.SystemFiles;
import hangtime.io.TempFolder;
import hangtime.io.Zip;
import hangtime.journal.Moves;
import hangtime.journal.Place;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;

/** The hand-ins in a folder or a zip, however deep they lie. Nothing is unpacked under its own name, and no link is followed. */
public final class Inbox {
    private static final int DEEPEST_ZIP = 4;
    private static final long LARGEST_INNER_ZIP = 500L * 1024 * 1024;

    private interface Source {
        InputStream open() throws IOException;
    }

    private final String course;
    private final Moves moves;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** A whole class lists the same tasks, so one copy of each list is held. */
    private final Map<Set<Place>, Set<Place>> taskLists = new HashMap<>();

    /** Zips inside zips are copied out to be read, and this is how much more of that is allowed for the outer one. */
    private long roomForZips;

    private Inbox(Course course) {
        this.course = course.id();
        moves = Moves.in(course);
    }

    public static Inbox read(Path place, Course course) {
        Inbox inbox = new Inbox(course);
        try {
            Path top = place.toRealPath();
            if (Files.isDirectory(top)) {
                inbox.folder(top, "");
            } else {
                inbox.file(top, String.valueOf(top.getFileName()));
            }
        } catch (IOException failure) {
            throw new BadInputException("\"" + place + "\" cannot be opened: " + Failures.describe(failure));
        }
        return inbox;
    }

    List<Submission> submissions() {
        return submissions;
    }

    List<Skipped> skipped() {
        return skipped;
    }

    private void folder(Path folder, String prefix) throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(folder)) {
            files = listed.sorted().toList();
        }
        for (Path file : files) {
            String name = prefix + file.getFileName();
            if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                try {
                    folder(file, name + "/");
                } catch (IOException | UncheckedIOException failure) {
                    skipUnreadable(name, failure);
                }
            } else if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                file(file, name);
            } else {
                skipped.add(new Skipped(name, "It is a link or a device, so it is not read."));
            }
        }
    }

    private void file(Path file, String name) {
        roomForZips = LARGEST_INNER_ZIP;
        take(name, () -> Files.newInputStream(file), 0, Optional.of(file));
    }

    private void take(String name, Source source, int depth, Optional<Path> onDisk) {
        if (SystemFiles.is(name)) {
            return;
        }
        try {
            if (!name.toLowerCase(Locale.ROOT).endsWith(".zip") || !startsAsZip(source)) {
                handIn(name, source);
            } else if (onDisk.isPresent()) {
                zip(onDisk.get(), name, depth);
            } else {
                innerZip(source, name, depth);
            }
        } catch (BadInputException bad) {
            String reason = (bad instanceof BadLineException at ? "Line " + at.line() + ": " : "") + bad.reason();
            skipped.add(onDisk.flatMap(file -> TeachersFiles.whyNeedless(file, name.contains("/")))
                    .map(why -> new Skipped(name, why, true))
                    .orElse(new Skipped(name, reason)));
        } catch (IOException | IllegalArgumentException failure) {
            skipUnreadable(name, failure);
        }
    }

    private void skipUnreadable(String name, Exception failure) {
        String lead = failure instanceof ZipException ? "The zip is damaged or cut short: " : "It cannot be read: ";
        skipped.add(new Skipped(name, lead + Failures.describe(failure)));
    }

    private static boolean startsAsZip(Source source) throws IOException {
        try (InputStream in = source.open()) {
            return in.read() == 'P' && in.read() == 'K';
        }
    }

    private void handIn(String name, Source source) throws IOException {
        HandIn handIn;
        try (InputStream in = source.open()) {
            handIn = HandInReader.read(in);
        }
        List<String> held = handIn.coursesWithWork();
        if (!held.isEmpty() && !held.contains(course)) {
            throw new BadInputException("It holds " + handIn.student().name() + "'s work in another course, \""
                    + String.join("\", \"", held) + "\", and none in \"" + course + "\".");
        }
        Work work = moves.applyTo(handIn.portfolio().in(course).orElse(Work.none(course)));
        // A full copy has the same extension and is easily sent by mistake. Nobody chose to share its notes or games.
        Work shared = work.sharing(entry -> !handIn.full() || entry.isSharedByDefault(), game -> !handIn.full());
        Optional<Set<Place>> marked = Optional.ofNullable(handIn.marked().get(course))
                .map(tasks -> tasks.stream().map(moves::today).collect(toCollection(LinkedHashSet::new)))
                .map(tasks -> taskLists.computeIfAbsent(tasks, first -> first));
        submissions.add(
                new Submission(name, handIn.student(), handIn.made(), handIn.full(), shared, marked, List.of()));
    }

    private void zip(Path file, String name, int depth) throws IOException {
        try (Zip zip = new Zip(file)) {
            List<ZipArchiveEntry> entries = new ArrayList<>(zip.files());
            entries.sort(Comparator.comparing(Zip::nameOf));
            for (ZipArchiveEntry entry : entries) {
                String path = name + "/" + Zip.nameOf(entry).replace('\\', '/');
                take(path, () -> zip.open(entry), depth + 1, Optional.empty());
            }
        }
    }

    private void innerZip(Source source, String name, int depth) throws IOException {
        if (depth >= DEEPEST_ZIP) {
            throw new BadInputException("It lies inside more than " + (DEEPEST_ZIP - 1) + " other zips.");
        }
        Path copy = TempFolder.newFile(".zip");
        try {
            try (InputStream in = source.open();
                    OutputStream out = Files.newOutputStream(copy)) {
                roomForZips -= IOUtils.copyLarge(in, out, 0, Math.max(0, roomForZips) + 1);
            }
            if (roomForZips < 0) {
                throw new BadInputException("The zips inside this zip come to more than the limit of 500 MB.");
            }
            zip(copy, name, depth);
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
