package hangtime.io.course;

import static java.util.stream.Collectors.joining;

import hangtime.io.TextDecoder;
import hangtime.io.WholeFile;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The courses last opened on this computer, newest first, as a text file with a path on each line. */
public record RecentCourses(Path dataFolder) {
    private static final String FILE_NAME = "recent-courses.txt";
    private static final int MOST = 8;

    /** The list is only a convenience, so one that cannot be read is empty. */
    public List<Path> read() {
        try {
            return TextDecoder.decode(Files.readAllBytes(dataFolder.resolve(FILE_NAME)))
                    .lines()
                    .flatMap(line -> path(line).stream())
                    .distinct()
                    .limit(MOST)
                    .toList();
        } catch (IOException | BadInputException unreadable) {
            return List.of();
        }
    }

    /** Puts a course at the top, and returns the new list. */
    public List<Path> add(Path course) {
        List<Path> recent = Stream.concat(Stream.of(course.toAbsolutePath()), read().stream())
                .distinct()
                .limit(MOST)
                .toList();
        try {

            WholeFile.write(
                    dataFolder.resolve(FILE_NAME),
                    recent.stream().map(path -> path + "\n").collect(joining()).getBytes(StandardCharsets.UTF_8));
        } catch (IOException notKept) {
            // The window already says so when the data folder cannot be written.
        }
        return recent;
    }

    private static Optional<Path> path(String line) {
        try {
            return Optional.of(Path.of(line.strip())).filter(Path::isAbsolute);
        } catch (InvalidPathException damaged) {
            return Optional.empty();
        }
    }
}
