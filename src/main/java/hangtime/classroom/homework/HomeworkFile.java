package hangtime.classroom.homework;

import hangtime.classroom.json.JsonFormat;
import hangtime.course.Course;
import hangtime.io.Digest;
import hangtime.io.Failures;
import hangtime.io.FileNames;
import hangtime.io.TempFolder;
import hangtime.io.WholeFile;
import hangtime.io.course.CourseZip;
import hangtime.io.course.DesktopFiles;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;

/**
 * Homework as the class gets it.
 *
 * @param courseZip the course as a zip in Base64, which is absent for the built-in one
 */
public record HomeworkFile(Homework homework, Optional<String> courseZip) {
    public static final String EXTENSION = ".homework";

    public static final JsonFormat<HomeworkFile> FORMAT =
            new JsonFormat<>("hangtime-homework", 1, HomeworkFile.class, "homework file", 50);

    /** A course with an error is refused, since its hand-ins could not be marked. */
    public static HomeworkFile of(Homework homework, Course course) {
        course.requireNoErrors("No homework was written");
        return new HomeworkFile(
                homework,
                DesktopFiles.placeOf(course.files())
                        .map(any -> Base64.getEncoder().encodeToString(CourseZip.of(course))));
    }

    public String fileName() {
        return FileNames.plain(homework.title(), "Homework") + EXTENSION;
    }

    /** Uses its course from a temporary folder, so that nothing is left behind. */
    public <T> T withCourse(Function<Course, T> use) {
        Path scratch = TempFolder.newFolder();
        try {
            return DesktopFiles.withCourse(unpackInto(scratch), use);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** Puts its course into the data folder, as a zip that is named by what it holds. Nothing, if it is the built-in one. */
    public Optional<Path> unpackInto(Path dataFolder) {
        Path folder = dataFolder.resolve("courses");
        return courseZip.map(encoded -> {
            Path zip = folder.resolve(
                    "%s %s.zip".formatted(FileNames.plain(homework.courseTitle(), "Course"), Digest.of(encoded)));
            try {
                byte[] bytes = Base64.getDecoder().decode(encoded);
                if (Files.notExists(zip)) {
                    Files.createDirectories(folder);
                    WholeFile.write(zip, bytes);
                }
                return zip;
            } catch (IllegalArgumentException notBase64) {
                throw new BadInputException("The course in this homework is damaged. Ask for it again.");
            } catch (IOException failure) {
                throw new BadInputException(
                        "Its course cannot be kept in %s: %s".formatted(folder, Failures.describe(failure)));
            }
        });
    }
}
