package hangtime.classroom.marking;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.report.Student;
import hangtime.course.Course;
import hangtime.io.Failures;
import hangtime.journal.Profile;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/**
 * One student's file, opened by itself. It is marked only once it is with a homework's other hand-ins, since only the
 * whole class shows whose marks are whose.
 */
public final class LoneHandIn {
    /** A homework that the file holds work for. */
    public record Offer(SetHomework.Entry entry) {
        /** Where a copy would go. If there is nowhere yet, the teacher has to choose. */
        public Optional<Path> folder() {
            return handIns().filter(Files::isDirectory);
        }

        /** What marking it with this homework would do. */
        public String explanation() {
            if (handIns().isEmpty()) {
                return "Choose a folder for this homework’s hand-ins. A copy of the file goes there.";
            }
            String sentence = folder().isPresent()
                    ? "A copy of the file goes with the other hand-ins, in %s."
                    : zip().isPresent()
                            ? "The other hand-ins are in %s, which cannot be added to. Choose where to make a new folder with copies of the zip and this file. The class is read from there from now on."
                            : "The other hand-ins were in %s, which is not there now. Choose their folder, and a copy of the file goes there.";
            return sentence.formatted(handIns().get());
        }

        private Optional<Path> zip() {
            return handIns().filter(Files::isRegularFile);
        }

        private Optional<Path> handIns() {
            return entry.handIns().map(Path::of);
        }
    }

    /** Where the file now is, and the folder that holds the whole class. */
    public record Copy(Path file, Path handIns) {}

    private final Path file;
    private final Student student;
    private final Course course;
    private final SetHomework set;

    LoneHandIn(Path file, Student student, Course course, SetHomework set) {
        this.file = file;
        this.student = student;
        this.course = course;
        this.set = set;
    }

    public Profile student() {
        return student.submission().student();
    }

    /** A file holds a whole course's work and names no homework, so several may fit. The latest used comes first. */
    public List<Offer> offers() {
        return set.all().stream()
                .filter(entry -> isBegun(entry.homework()))
                .map(Offer::new)
                .toList();
    }

    /** Copies the file to the class's folder, which is a new one if they came in a zip. Any thread may do this. */
    public Copy copyFor(Offer offer, Path chosen) {
        // The chosen one is often Downloads, where other classes' zips are.
        Path folder = offer.zip().map(zip -> newFolderFor(zip, chosen)).orElse(chosen);
        offer.zip().ifPresent(zip -> copy(zip, folder));
        return new Copy(copy(file, folder), folder);
    }

    /** From now on that homework's hand-ins are read from this folder. */
    public SetHomework.Entry collectFrom(Offer offer, Path folder) {
        return set.keep(
                set.find(offer.entry().homework().id()).orElse(offer.entry()).withHandIns(folder));
    }

    private boolean isBegun(Homework homework) {
        return homework.isFor(course)
                && (homework.tasksIn(course).stream().anyMatch(student::hasTried)
                        || (homework.game() && !student.games().isEmpty()));
    }

    private static Path newFolderFor(Path zip, Path parent) {
        String name = FilenameUtils.getBaseName(zip.toString()) + " and late hand-ins";
        for (int number = 1; ; number++) {
            try {
                return Files.createDirectory(parent.resolve(number == 1 ? name : "%s (%s)".formatted(name, number)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            } catch (IOException failure) {
                throw new BadInputException(
                        "No folder can be made in %s: %s".formatted(parent, Failures.describe(failure)));
            }
        }
    }

    /** No file is replaced, and one that is there already is not copied again. */
    private static Path copy(Path source, Path folder) {
        try {
            if (source.toRealPath().startsWith(folder.toRealPath())) {
                return source;
            }
            for (int number = 1; ; number++) {
                Path target = folder.resolve(numbered(String.valueOf(source.getFileName()), number));
                if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                    return Files.copy(source, target);
                }
                if (Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS) && Files.mismatch(source, target) < 0) {
                    return target;
                }
            }
        } catch (IOException failure) {
            throw new BadInputException(
                    "%s was not copied to %s: %s".formatted(source, folder, Failures.describe(failure)));
        }
    }

    private static String numbered(String name, int number) {
        String stem = FilenameUtils.removeExtension(name);
        return number == 1 ? name : "%s (%s)%s".formatted(stem, number, name.substring(stem.length()));
    }
}
