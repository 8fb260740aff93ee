package hangtime.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hangtime.io.Failures;
import hangtime.sims.jumper.JumperSpec;
import hangtime.studio.export.CodeExport;
import hangtime.studio.export.Target;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export-code", description = "Writes a tuned jump as a small game that runs by itself.")
final class ExportCodeCommand extends Subcommand {
    @Option(names = "--to", required = true, paramLabel = "java|libgdx|pygame", description = "What the game uses.")
    private @Nullable String target;

    @Mixin
    private SettingsOptions tuning = new SettingsOptions();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write into.")
    private @Nullable Path out;

    @Option(names = "--force", description = "Replaces files that are already there.")
    private boolean force;

    @Override
    public Integer call() {
        Path folder = requireNonNull(out);
        CodeExport export = new CodeExport(
                Names.find("target", requireNonNull(target), Target.class), tuning.settings(JumperSpec.SPEC));
        List<Path> clashes = force ? List.of() : export.clashes(folder);
        if (!clashes.isEmpty()) {
            throw new BadInputException("Nothing was written, because it would replace "
                    + clashes.stream().map(Path::toString).collect(joining(", "))
                    + ". Choose another folder, or add --force.");
        }
        try {
            export.writeInto(folder);
        } catch (IOException failure) {
            throw new BadInputException("The game cannot be written: " + Failures.describe(failure));
        }
        stdout().println("Wrote the game. " + folder.resolve("README.md") + " says how to run it.");
        return Commands.OK;
    }
}
