package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.gift.GiftImport;
import hangtime.classroom.gift.LessonFile;
import hangtime.text.Numbers;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import-gift", description = "Makes a lesson that holds the questions of a Moodle GIFT file.")
final class ImportGiftCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A question bank in GIFT format, of up to 20 MB.")
    private @Nullable Path file;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The lesson to write, in UTF-8. Without this, the lesson is printed.")
    private @Nullable Path out;

    @Override
    public Integer call() {
        Path bank = requireNonNull(file);
        GiftImport lesson = GiftImport.of(bank);
        if (out == null) {
            stdout().print(lesson.markdown());
        } else {
            Optional<Path> earlier = LessonFile.save(bank, lesson, out);
            stdout().println("Wrote %s to %s.".formatted(Numbers.counted(lesson.questions(), "question"), out));
            earlier.ifPresent(copy -> stdout().println("The file that was there is kept as %s.".formatted(copy)));
        }
        lesson.problems().forEach(stderr()::println);
        return lesson.hasErrors() ? Commands.BAD_INPUT : Commands.OK;
    }
}
