package hangtime.workspace;

import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.json.JsonFormat;
import hangtime.io.course.DesktopFiles;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file that passes between a teacher and a student, and which kind it is. */
record Delivery(Path file, Kind kind) {
    enum Kind {
        HOMEWORK,
        FEEDBACK,
        HAND_IN
    }

    /** It is known by what it holds. One that is damaged beyond that is known by its name, to be refused as such. */
    static Optional<Delivery> at(Path file) {
        return Files.isRegularFile(file) ? kindOf(file).map(kind -> new Delivery(file, kind)) : Optional.empty();
    }

    boolean isFromATeacher() {
        return kind != Kind.HAND_IN;
    }

    /** Throws a {@link BadInputException} if the file cannot be read. */
    void check() {
        switch (kind) {
            case HOMEWORK -> HomeworkFile.FORMAT.read(file);
            case FEEDBACK -> FeedbackFile.read(file);
            case HAND_IN -> HandInReader.read(file);
        }
    }

    private static Optional<Kind> kindOf(Path file) {
        byte[] head = headOf(file);
        String name = file.toString();
        if (TeacherFeedback.FORMAT.startsLikeOne(head)) {
            return Optional.of(Kind.FEEDBACK);
        }
        if (HomeworkFile.FORMAT.startsLikeOne(head) || name.endsWith(HomeworkFile.EXTENSION)) {
            return Optional.of(Kind.HOMEWORK);
        }
        // A zip may have a hand-in's text at its start, and a lesson may quote the format's name.
        boolean handIn =
                !DesktopFiles.couldBeAt(file) && (HandInReader.namesTheFormat(head) || name.endsWith(HandIn.EXTENSION));
        return handIn ? Optional.of(Kind.HAND_IN) : Optional.empty();
    }

    private static byte[] headOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(JsonFormat.HEAD_BYTES);
        } catch (IOException reportedWhenRead) {
            return new byte[0];
        }
    }
}
