package hangtime.io.course;

import static java.util.Objects.requireNonNull;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.course.files.Problem;
import hangtime.io.Failures;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A course in the jar, a folder or a zip. Nothing outside it is ever read. */
public abstract class DesktopFiles implements CourseFiles {
    private static final int MEGABYTE = 1024 * 1024;
    public static final int TEXT_MEGABYTES = 2;
    private static final int IMAGE_MEGABYTES = 200;
    private static final int HEAD_BYTES = 256;

    /** A leading dot or tilde marks an editor's own file. */
    private static final Pattern LESSON = Pattern.compile("(?i)[^.~].*\\.(md|markdown)");

    private static final Pattern OUTLINE = Pattern.compile("(?i)course\\.ya?ml");
    /** Notepad and word processors add their own ending, and Windows then hides it. */
    private static final Pattern SECOND_ENDING = Pattern.compile("(?i).*\\.(txt|rtf|docx?|odt)");

    DesktopFiles() {}

    /** The course that is packed into the jar. */
    public static CourseFiles builtIn() {
        return new BuiltInFiles();
    }

    /** A folder, a zip of one, or a single lesson. */
    public static CourseFiles at(Path place) {
        try {
            Path real = place.toRealPath();
            String name = String.valueOf(real.getFileName());
            if (Files.isDirectory(real)) {
                return new FolderFiles(real, null);
            }
            return isZip(name)
                    ? new ZippedFiles(real)
                    : new FolderFiles(requireNonNull(real.getParent()), isOutline(name) ? null : name);
        } catch (IOException failure) {
            throw new BadInputException("\"" + place + "\" cannot be opened: " + Failures.describe(failure));
        }
    }

    /** The reverse of {@link #placeOf}. */
    public static CourseFiles atOrBuiltIn(Optional<Path> place) {
        return place.map(DesktopFiles::at).orElseGet(DesktopFiles::builtIn);
    }

    /** Reads a course, or else the built-in one, and closes its files as soon as it has been used. */
    public static <T> T withCourse(Optional<Path> place, Function<Course, T> use) {
        CourseFiles files = atOrBuiltIn(place);
        try {
            return use.apply(Course.read(files));
        } finally {
            files.close();
        }
    }

    /** Whether it is a folder, or is named as a zip, a lesson or an outline is. */
    public static boolean couldBeAt(Path place) {
        String name = String.valueOf(place.getFileName());
        return Files.isDirectory(place) || isZip(name) || isLesson(name) || isOutline(name);
    }

    @Override
    public List<String> markdownFiles() {
        return topFiles(DesktopFiles::isLesson);
    }

    @Override
    public List<Problem> misnamed() {
        return topFiles(name -> isMisnamed(name) && !exists(stem(name))).stream()
                .map(name -> Problem.warning(
                        name,
                        1,
                        "This file is not read, because its name has a second ending, which Windows may hide. Save it as plain text called \""
                                + stem(name) + "\"."))
                .toList();
    }

    /** The folder, zip or lesson to open a course from again, or nothing for the built-in one. */
    public static Optional<Path> placeOf(CourseFiles files) {
        return files instanceof DesktopFiles desktop ? desktop.place() : Optional.empty();
    }

    /** Whether a course lies in plain files, which a zip and the built-in course do not. */
    public static boolean canChange(CourseFiles files) {
        return files instanceof FolderFiles;
    }

    /** Where a file of such a course is, or would be. */
    public static Path fileOf(CourseFiles files, String path) {
        try {
            return ((FolderFiles) files).real(path);
        } catch (IOException failure) {
            throw new BadInputException("\"%s\" cannot be found: %s".formatted(path, Failures.describe(failure)));
        }
    }

    Optional<Path> place() {
        return Optional.empty();
    }

    /** The names at the top of the course. */
    abstract List<String> topNames() throws IOException;

    /** How long a file is said to be, so that a huge one is refused unread. */
    long statedSize(String path) throws IOException {
        return 0;
    }

    /** At most this many bytes from the start of a file. */
    abstract byte[] start(String path, int bytes) throws IOException;

    @Override
    public Optional<String> outlineFile() {
        return Stream.of("course.yml", "course.yaml")
                .filter(this::exists)
                .findFirst()
                .or(() -> topFiles(DesktopFiles::isOutline).stream().findFirst());
    }

    @Override
    public String text(String path) {
        return TextDecoder.decode(read(path, TEXT_MEGABYTES));
    }

    @Override
    public Optional<String> plainHead(String path) {
        try {
            String start = new String(start(path, HEAD_BYTES), StandardCharsets.US_ASCII);
            int end = start.indexOf("\n---\n");
            return start.startsWith("---\n") && end > 0 && start.lastIndexOf('\uFFFD', end) < 0
                    ? Optional.of(start.substring(0, end + 5))
                    : Optional.empty();
        } catch (IOException reportedWhenRead) {
            return Optional.empty();
        }
    }

    @Override
    public byte[] image(String path) {
        return read(path, IMAGE_MEGABYTES);
    }

    static boolean isLesson(String name) {
        return LESSON.matcher(name).matches();
    }

    static boolean isOutline(String name) {
        return OUTLINE.matcher(name).matches();
    }

    static boolean isMisnamed(String name) {
        return SECOND_ENDING.matcher(name).matches() && (isLesson(stem(name)) || isOutline(stem(name)));
    }

    static String stem(String name) {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private List<String> topFiles(Predicate<String> named) {
        try {
            return topNames().stream()
                    .filter(named)
                    .filter(this::exists)
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        } catch (IOException failure) {
            throw new BadInputException("\"" + name() + "\" cannot be read: " + Failures.describe(failure));
        }
    }

    private byte[] read(String path, int megabytes) {
        if (!exists(path)) {
            throw new BadInputException("There is no file called \"" + path + "\" in this course.");
        }
        try {
            int most = megabytes * MEGABYTE;
            if (statedSize(path) <= most) {
                byte[] bytes = start(path, most + 1);
                if (bytes.length <= most) {
                    return bytes;
                }
            }
            throw new BadInputException("\"" + path + "\" is larger than the limit of " + megabytes + " MB.");
        } catch (IOException failure) {
            throw new BadInputException("\"" + path + "\" cannot be read: " + Failures.describe(failure));
        }
    }
}
