package hangtime.course.files;

import static java.util.Objects.requireNonNull;

import hangtime.engine.BadInputException;
import hangtime.engine.Failures;
import hangtime.engine.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one course. Paths use {@code /} and start at the top of the course. */
public abstract class CourseFiles {
    private static final int MEGABYTE = 1024 * 1024;
    private static final int TEXT_MEGABYTES = 2;
    private static final int IMAGE_MEGABYTES = 200;
    private static final int HEAD_BYTES = 256;

    CourseFiles() {}

    /** The course that is packed into the jar. */
    public static CourseFiles builtIn() {
        return new CourseFiles() {
            @Override
            public String name() {
                return "hangtime";
            }

            @Override
            public List<String> markdownFiles() {
                return List.of();
            }

            @Override
            public boolean exists(String path) {
                return CourseFiles.class.getResource("/lessons/" + path) != null;
            }

            @Override
            InputStream open(String path) {
                return requireNonNull(CourseFiles.class.getResourceAsStream("/lessons/" + path));
            }
        };
    }

    /** A folder, a zip of one, or a single lesson. */
    public static CourseFiles at(Path place) {
        return FolderFiles.of(place);
    }

    /** What the course is called when it does not say. */
    public abstract String name();

    /** Where it was opened from, or nothing for the built-in course. */
    public Optional<String> origin() {
        return Optional.empty();
    }

    /** The lessons of a course that does not list them, in name order. */
    public abstract List<String> markdownFiles();

    public abstract boolean exists(String path);

    abstract InputStream open(String path) throws IOException;

    /** The file that lists the lessons, if the course has one. */
    public Optional<String> outlineFile() {
        return Stream.of("course.yml", "course.yaml").filter(this::exists).findFirst();
    }

    public String text(String path) {
        return TextDecoder.decode(read(path, TEXT_MEGABYTES));
    }

    /** The front matter of a file, if it has a short one in plain ASCII, which reads the same in most encodings. */
    public Optional<String> plainHead(String path) {
        try (InputStream in = open(path)) {
            String start = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.US_ASCII);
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

    private byte[] read(String path, int megabytes) {
        if (!exists(path)) {
            throw new BadInputException("There is no file called \"" + path + "\" in this course.");
        }
        try (InputStream in = open(path)) {
            byte[] bytes = in.readNBytes(megabytes * MEGABYTE + 1);
            if (bytes.length > megabytes * MEGABYTE) {
                throw new BadInputException("\"" + path + "\" is larger than the limit of " + megabytes + " MB.");
            }
            return bytes;
        } catch (IOException failure) {
            throw new BadInputException("\"" + path + "\" cannot be read: " + Failures.describe(failure));
        }
    }
}
