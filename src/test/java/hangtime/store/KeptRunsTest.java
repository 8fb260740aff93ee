package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.course.sim.Replay;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.sims.Trial;
import hangtime.sims.launch.Launch;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptRunsTest {
    private static final Replay REPLAY = new Replay(
            new Experiment<>(Launch.SPEC, Trial.settings(Launch.SPEC, "mars"), Lane.SINGLE).recording(),
            Set.of(),
            Scale.PIXELS);

    private final Path folder;
    private final Computer computer;

    KeptRunsTest(@TempDir Path folder) {
        this.folder = folder;
        computer = new Computer(folder);
    }

    @AfterEach
    void close() {
        computer.close();
    }

    @Test
    void aRunWithNoNoteStaysInTheJournalThroughStartingAgain() {
        Notebook notebook = computer.restart();
        notebook.keepRun("gravity", REPLAY, new byte[] {1, 2, 3}, "");
        notebook.startAgain("gravity");
        Notebook reopened = computer.restart();
        assertThat(reopened.entries()).extracting(Entry::prompt).containsExactly("Throw a ball: gravity 371 px/s²");
        KeptRun run = reopened.runs().of(reopened.entries().get(0)).orElseThrow();
        assertThat(Replay.read(run.recording())).isEqualTo(REPLAY);
        assertThat(run.picture()).isEqualTo("AQID");
        assertThat(reopened.runs().setups()).isEmpty();
    }

    @Test
    void aRemovedSetupComesBackInItsOldPlace() {
        Notebook notebook = computer.restart();
        notebook.runs().keepSetup(" One ", REPLAY);
        notebook.runs().keepSetup("Two", REPLAY);
        KeptRun first = notebook.runs().setups().get(0);
        computer.restart().runs().remove(first);
        Notebook reopened = computer.restart();
        assertThat(reopened.runs().setups()).extracting(KeptRun::name).containsExactly("Two");
        reopened.runs().keep(first);
        assertThat(computer.restart().runs().setups()).extracting(KeptRun::name).containsExactly("One", "Two");
    }

    @Test
    void aSetupNeedsANameOfItsOwn() {
        Notebook notebook = computer.restart();
        notebook.runs().keepSetup("One", REPLAY);
        for (String name : List.of(" ", "one ")) {
            assertThatThrownBy(() -> notebook.runs().keepSetup(name, REPLAY)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aScratchNotebookHoldsWorkButWritesNothing() throws IOException {
        computer.restart();
        byte[] before = Files.readAllBytes(folder.resolve(Database.FILE_NAME));
        Place place = new Place("gravity", "surprise");
        Notebook scratch = Notebook.scratch(Computer.CLOCK);
        scratch.write(scratch.answerTo(place, "Why?"), "Because.");
        scratch.addAttempt(place, 0, "1", true);
        scratch.keepRun("gravity", REPLAY, new byte[0], "");
        scratch.setPreference("theme", "dark");
        scratch.startAgain("gravity");
        assertThat(scratch.entries()).hasSize(2);
        computer.close();
        assertThat(folder.resolve(Database.FILE_NAME)).hasBinaryContent(before);
    }
}
