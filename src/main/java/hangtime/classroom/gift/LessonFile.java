package hangtime.classroom.gift;

import hangtime.io.Failures;
import hangtime.io.WholeFile;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** Saves an imported lesson in UTF-8, whole or not at all. */
public final class LessonFile {
    private LessonFile() {}

    /** Students' work hangs on this name, so each import of a bank has the same one. */
    public static Path beside(Path bank) {
        return bank.resolveSibling(GiftImport.nameOf(bank.toString()) + ".md");
    }

    /**
     * Writes the lesson, and returns the copy that it made of any file that was there, which may hold a teacher's edits.
     *
     * @throws BadInputException if the lesson has no questions, would replace its bank, or cannot be written
     */
    public static Optional<Path> save(Path bank, GiftImport lesson, Path file) {
        if (lesson.questions() == 0) {
            throw new BadInputException(bank + " has no questions that can be imported."
                    + lesson.problems().stream()
                            .limit(3)
                            .map(problem -> "\nLine " + problem.line() + ": " + problem.message())
                            .collect(Collectors.joining()));
        }
        Optional<Path> copy = Files.isRegularFile(file) ? Optional.of(keepCopy(bank, file)) : Optional.empty();
        WholeFile.save(file, lesson.markdown().getBytes(StandardCharsets.UTF_8));
        return copy;
    }

    /** The copy does not end in .md, or a course in this folder would hold the lesson twice. */
    private static Path keepCopy(Path bank, Path file) {
        Path copy = file.resolveSibling(file.getFileName() + ".bak");
        for (int n = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); n++) {
            copy = file.resolveSibling(file.getFileName() + "." + n + ".bak");
        }
        try {
            if (Files.isSameFile(bank, file)) {
                throw new BadInputException(
                        "Nothing was written, because %s is the GIFT file itself. Give the lesson another name, ending in .md."
                                .formatted(file));
            }
            return Files.copy(file, copy);
        } catch (IOException failure) {
            throw new BadInputException(
                    file + " was not replaced, since no copy could be kept: " + Failures.describe(failure));
        }
    }
}
