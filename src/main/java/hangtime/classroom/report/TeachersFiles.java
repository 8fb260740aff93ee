package hangtime.classroom.report;

import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.io.FileNames;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells the homework and feedback that a teacher keeps among the hand-ins from those that a student sent back in place of
 * their work. A learning platform renames such a file, or gives it a folder of its own.
 */
final class TeachersFiles {
    private TeachersFiles() {}

    /** Why the file is not needed, if it is plainly the teacher's own. */
    static Optional<String> whyNeedless(Path file, boolean inSubfolder) {
        String name = String.valueOf(file.getFileName());
        try {
            if (FeedbackFile.isIn(file)
                    && name.startsWith(
                            FileNames.plain(FeedbackFile.read(file).student().name(), "Student") + " ")
                    && (!inSubfolder || isBesideOtherFeedback(file))) {
                return Optional.of("It is feedback.");
            }
            return !inSubfolder
                            && HomeworkFile.FORMAT.isIn(file)
                            && name.equals(HomeworkFile.FORMAT.read(file).fileName())
                    ? Optional.of("It is the homework as it was set, and holds no work.")
                    : Optional.empty();
        } catch (BadInputException | IOException damaged) {
            return Optional.empty();
        }
    }

    private static boolean isBesideOtherFeedback(Path file) throws IOException {
        try (Stream<Path> beside = Files.list(file.resolveSibling(""))) {
            return beside.anyMatch(
                    other -> !other.equals(file) && Files.isRegularFile(other) && FeedbackFile.isIn(other));
        }
    }
}
