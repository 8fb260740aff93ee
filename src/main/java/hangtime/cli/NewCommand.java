package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.io.course.Template;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Starts a course of your own, which shows every kind of block.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "Where the course goes: a new or empty folder.")
    private @Nullable Path folder;

    @Option(names = "--from-built-in", description = "Copies the whole built-in course instead, to adapt.")
    private boolean fromBuiltIn;

    @Override
    public Integer call() {
        (fromBuiltIn ? Template.BUILT_IN : Template.STARTER).writeInto(requireNonNull(folder));
        stdout().println("Wrote the course. See it with: hangtime open \"" + folder + "\"");
        return Commands.OK;
    }
}
