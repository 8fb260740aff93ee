package hangtime.course.files;

import static java.util.Objects.requireNonNull;

import hangtime.io.Failures;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of one course. Paths use {@code /} and start at the top of the course. */
public abstract class CourseFiles {
    private static final int MEGABYTE = 1024 * 1024;
    private static final int TEXT_MEGABYTES = 2;
    private static final int IMAGE_MEGABYTES = 200;
    private static final int HEAD_BYTES = 256;

    /** A leading dot or tilde marks an editor's own file. */
    private static final Pattern LESSON = Pattern.compile("(?i)[^.~].*\\.(md|markdown)");

    private static final Pattern OUTLINE = Pattern.compile("(?i)course\\.ya?ml");
    /** Notepad and word processors add their own ending, and Windows then hides it. */
    private static final Pattern SECOND_ENDING = Pattern.compile("(?i).*\\.(txt|rtf|docx?|odt)");

    CourseFiles() {}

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

    /** Whether it is a folder, or is named as a zip, a lesson or an outline is. */
    public static boolean couldBeAt(Path place) {
        String name = String.valueOf(place.getFileName());
        return Files.isDirectory(place) || isZip(name) || isLesson(name) || isOutline(name);
    }

    /** What the course is called when it does not say. */
    public abstract String name();

    /** Where it was opened from, or nothing for the built-in course. */
    public Optional<String> origin() {
        return Optional.empty();
    }

    /** The lessons of a course that does not list them, in name order. */
    public List<String> markdownFiles() {
        return topFiles(CourseFiles::isLesson);
    }

    public abstract boolean exists(String path);

    /** The folder, zip or lesson to open it from again, or nothing for the built-in course. */
    public Optional<Path> place() {
        return Optional.empty();
    }

    /** The files that were left out because they could lead outside the course. */
    public List<Problem> refused() {
        return List.of();
    }

    /** A warning for each file that would be a lesson or the outline but for a second ending, as in {@code one.md.txt}. */
    public List<Problem> misnamed() {
        return topFiles(name -> isMisnamed(name) && !exists(stem(name))).stream()
                .map(name -> Problem.warning(
                        name,
                        1,
                        "This file is not read, because its name has a second ending, which Windows may hide. Save it as plain text called \""
                                + stem(name) + "\"."))
                .toList();
    }

    /** Whether its files can be saved while it is open. */
    public boolean isEditable() {
        return false;
    }

    /** The files that have changed since they were first asked for, as they are now. */
    public Map<String, Stamp> changes() {
        return Map.of();
    }

    /** The same course with nothing yet asked for, and so with no changes. */
    public CourseFiles afresh() {
        return this;
    }

    /** Lets go of a zip. */
    public void close() {}

    /** The names at the top of the course. */
    abstract List<String> topNames() throws IOException;

    /** How long a file is said to be, so that a huge one is refused unread. */
    long statedSize(String path) throws IOException {
        return 0;
    }

    /** At most this many bytes from the start of a file. */
    abstract byte[] start(String path, int bytes) throws IOException;

    /** The file that lists the lessons, if the course has one. */
    public Optional<String> outlineFile() {
        return Stream.of("course.yml", "course.yaml")
                .filter(this::exists)
                .findFirst()
                .or(() -> topFiles(CourseFiles::isOutline).stream().findFirst());
    }

    public String text(String path) {
        return TextDecoder.decode(read(path, TEXT_MEGABYTES));
    }

    /** The front matter of a file, if it has a short one in plain ASCII, which reads the same in most encodings. */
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

    public byte[] image(String path) {
        return read(path, IMAGE_MEGABYTES);
    }

    /** The path that a reference in {@code fromFile} means. It may not climb out of the course. */
    public static String resolve(String fromFile, String reference) {
        String slashed = reference.replace('\\', '/');
        if (slashed.startsWith("/") || slashed.contains(":")) {
            throw outside(reference);
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (fromFile.substring(0, fromFile.lastIndexOf('/') + 1) + slashed).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw outside(reference);
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        return String.join("/", parts);
    }

    static BadInputException outside(String reference) {
        return new BadInputException("\"" + reference + "\" is outside the course's folder, so it is not read.");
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
