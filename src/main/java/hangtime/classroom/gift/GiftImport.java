package hangtime.classroom.gift;

import hangtime.course.files.Problem;
import hangtime.io.InputFile;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.List;

/**
 * A GIFT file as a lesson.
 *
 * @param questions how many quizzes and journal prompts the lesson holds
 * @param problems what was changed or left out, in the order of the file's lines
 */
public record GiftImport(String markdown, int questions, List<Problem> problems) {
    private static final int MEGABYTE = 1024 * 1024;
    private static final int FILE_MEGABYTES = 20;
    /**
     * Reads a file, so call it off the UI thread.
     *
     * @throws BadInputException if the file cannot be read at all, or is too large for one lesson
     */
    public static GiftImport of(Path file) {
        String tooLarge =
                "This is larger than the limit of %s MB. Export one category at a time.".formatted(FILE_MEGABYTES);
        return InputFile.read(file, in -> {
            byte[] bytes = InputFile.bytes(in, FILE_MEGABYTES * MEGABYTE, tooLarge);
            return of(file.toString(), TextDecoder.decode(bytes));
        });
    }

    static GiftImport of(String file, String text) {
        if (text.stripLeading().startsWith("<?xml")) {
            throw new BadInputException("This is XML. Export the questions from Moodle again, in GIFT format.");
        }
        SizeLimit.checkBank(text);
        Report report = new Report(file);
        List<Passage> passages = Passage.split(text, report);
        if (passages.isEmpty() && report.problems().isEmpty()) {
            throw new BadInputException("There are no questions in this file.");
        }
        LessonWriter lesson = new LessonWriter(nameOf(file), passages, report);
        if (lesson.questions() == 0) {
            report.warn(1, "The lesson has no questions. In GIFT, a question has its answers between { and }.");
        }
        return new GiftImport(lesson.markdown(), lesson.questions(), report.problems());
    }
    /** Whether a question was left out. */
    public boolean hasErrors() {
        return problems.stream().anyMatch(problem -> problem.severity() == Problem.Severity.ERROR);
    }

    /** A bank's name, without its folder and ending. */
    static String nameOf(String file) {
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1)
                .replaceFirst("(?i)(\\.gift|\\.txt)+$", "")
                .strip();
        return name.isEmpty() ? "Questions" : name;
    }
}
