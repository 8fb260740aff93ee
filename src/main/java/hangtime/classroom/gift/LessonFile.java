package hangtime.classroom.gift;

import hangtime.engine.BadInputException;
import hangtime.engine.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Saves an imported lesson. It replaces nothing, since the teacher may have edited the last import. */
public final class LessonFile {
    private LessonFile() {}

    private static Path freeNameBeside(Path bank) {
        String name = GiftImport.nameOf(bank.toString());
        Path file = bank.resolveSibling(name + ".md");
        for (int n = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); n++) {
            file = bank.resolveSibling(name + "-" + n + ".md");
        }
        return file;
    }

    /**
     * Returns the file that it wrote.
     *
     * @throws BadInputException if the lesson has no questions, is too large to open, or cannot be written
     */
    public static Path saveBeside(Path bank, GiftImport lesson) {
        if (lesson.questions() == 0 && !lesson.hasErrors()) {
            throw new BadInputException(
                    bank + " has no questions. In GIFT, a question has its answers between { and }.");
        }
        if (GiftImport.isTooLarge(lesson.markdown())) {
            throw new BadInputException(bank + " would make a lesson larger than the limit of "
                    + GiftImport.LESSON_MEGABYTES + " MB. Export one category at a time.");
        }
        Path file = freeNameBeside(bank);
        WholeFile.save(file, lesson.markdown().getBytes(StandardCharsets.UTF_8));
        return file;
    }
}
