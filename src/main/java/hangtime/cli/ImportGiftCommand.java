package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.gift.GiftImport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import-gift", description = "Prints a lesson that holds the questions of a Moodle GIFT file.")
final class ImportGiftCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A question bank in GIFT format, of up to 20 MB.")
    private @Nullable Path file;

    @Override
    public Integer call() {
        GiftImport lesson = GiftImport.of(requireNonNull(file));
        stdout().print(lesson.markdown());
        lesson.problems().forEach(stderr()::println);
        return lesson.hasErrors() ? Commands.BAD_INPUT : Commands.OK;
    }
}
