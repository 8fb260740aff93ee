package hangtime.cli;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.handin.Contents;
import hangtime.classroom.handin.GameChoice;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.course.Course;
import hangtime.io.WholeFile;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import hangtime.store.Store;
import hangtime.store.Transfer;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "hand-in", description = "Writes one student's work as one file.")
final class HandInCommand extends Subcommand {
    /** Which journal entries go in. */
    enum Journal {
        PROMPTS,
        ALL,
        NONE
    }

    @Mixin
    private ProfileOptions who = new ProfileOptions();

    @Option(names = "--name", paramLabel = "NAME", description = "The name for the teacher. The profile's by default.")
    private @Nullable String name;

    @Option(
            names = "--journal",
            paramLabel = "prompts|all|none",
            description = "The entries to share. By default, answers to prompts and no notes.")
    private String journal = "prompts";

    @Option(
            names = "--course",
            paramLabel = "COURSE",
            description = "The course whose marked tasks are listed in the file. The built-in one by default.")
    private @Nullable Path place;

    @Option(
            names = "--game",
            paramLabel = "NAME",
            description = "One of the student's games in the course, to put in. None by default.")
    private @Nullable String game;

    @Option(
            names = "--full",
            description = "Writes a full copy, games and private notes included, for another computer.")
    private boolean full;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    private @Nullable Path out;

    @Override
    public Integer call() {
        Journal shared = Names.find("choice of entries", journal, Journal.class);
        if (full && game != null) {
            throw new BadInputException(
                    "A full copy holds every game. Leave out --game, or --full for a hand-in with one game.");
        }
        if (!Transfer.hasWork(who.folder())) {
            throw new BadInputException("There is no saved work in " + who.folder() + ".");
        }
        try (Store store = who.open()) {
            Profile profile = who.named(store).orElseGet(() -> ProfileOptions.only(store));
            Portfolio all = ProfileOptions.awaited(new Transfer(store).take(profile), store);
            Course course = courseOrBuiltIn(place).requireLessons();
            if (place != null && all.in(course.id()).isEmpty()) {
                throw new BadInputException(
                        "%s has no saved work in \"%s\".".formatted(profile.name(), course.title()));
            }
            String signed = Objects.requireNonNullElse(name, profile.name());
            Work inCourse = all.in(course.id()).orElse(Work.none(course.id()));
            Optional<String> chosen = Optional.ofNullable(game)
                    .map(wanted -> GameChoice.named(wanted, inCourse).id());
            HandIn handIn = full
                    ? HandIn.fullCopy(all, signed, Instant.now())
                    : HandIn.forTeacher(
                            all.following(course),
                            signed,
                            entry -> shared == Journal.ALL || (shared == Journal.PROMPTS && entry.isSharedByDefault()),
                            chosen,
                            Instant.now());
            WholeFile.save(requireNonNull(out), HandInWriter.bytes(handIn.withTasksOf(course)));
            stdout().println(
                            "Wrote " + out + " for " + handIn.student().name() + ": " + Contents.summary(handIn) + ".");
        }
        return Commands.OK;
    }
}
