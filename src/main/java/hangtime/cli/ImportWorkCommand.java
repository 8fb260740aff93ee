package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.journal.Merge;
import hangtime.journal.Profile;
import hangtime.store.Store;
import hangtime.store.Transfer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "import-work", description = "Merges a hand-in or a full copy into the work on this computer.")
final class ImportWorkCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A file from hand-in.")
    private @Nullable Path file;

    @Mixin
    private ProfileOptions who = new ProfileOptions();

    @Override
    public Integer call() {
        HandIn copy = HandInReader.read(requireNonNull(file));
        try (Store store = who.open()) {
            Profile into = who.named(store).orElse(copy.student());
            Merge.Outcome outcome = ProfileOptions.awaited(new Transfer(store).bring(copy.portfolio(), into), store);
            stdout().println(outcome.describe());
        }
        return Commands.OK;
    }
}
