package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.journal.Destination;
import hangtime.journal.Merge;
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
            Transfer transfer = new Transfer(store);
            Destination into = who.named(store)
                    .map(Destination::chosen)
                    .orElseGet(() -> ProfileOptions.awaited(transfer.destinationOf(copy.portfolio()), store));
            Merge.Outcome outcome = ProfileOptions.awaited(transfer.bring(copy.portfolio(), into.profile()), store);
            stdout().println(outcome.describe());
            into.doubt().ifPresent(stdout()::println);
            into.lookalike()
                    .ifPresent(
                            other -> stdout().println("If they are one student, import it again with --profile \"%s\"."
                                    .formatted(other.name())));
        }
        return Commands.OK;
    }
}
