package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.gift.GiftImport;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import-gift", description = "Prints a lesson that holds the questions of a Moodle GIFT file.")
final class ImportGiftCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A question bank in GIFT format, of up to 20 MB.")
    private @Nullable Path file;

    @Override
    public Integer call() {
        CommandLine commandLine = requireNonNull(command).commandLine();
        GiftImport lesson = GiftImport.of(requireNonNull(file));
        commandLine.getOut().print(lesson.markdown());
        lesson.problems().forEach(commandLine.getErr()::println);
        return lesson.hasErrors() ? Commands.BAD_INPUT : Commands.OK;
    }
}
