package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.sim.Replay;
import hangtime.engine.Experiment;
import hangtime.game.Game;
import hangtime.game.SampleGames;
import hangtime.journal.Attempt;
import hangtime.journal.Draft;
import hangtime.journal.EarlierText;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.journal.Unchecked;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file was written by the version that brought its format in, and is never made again. */
public class OldFormatsTest {
    /** What the student saw, in the files that hold it. */
    public static final Seen SEEN = new Seen(
            Map.of("g", 1.62, "h", 80.0),
            "Dropped from **80 px**, at 1.62 m/s².\nWhich is true?",
            List.of("slower", "Ça flotte"),
            "It falls more slowly",
            0.5,
            "0f8c3a52-7d41-3b6e-9a20-5c1e4d7b8f03");

    private static final Place SURPRISE = new Place("gravity", "surprise");
    private static final Place MOON_DROP = new Place("gravity", "moon-drop");

    private final Path folder;
    private final Computer computer;

    OldFormatsTest(@TempDir Path folder) {
        this.folder = folder;
        computer = new Computer(folder);
    }

    @AfterEach
    void close() {
        computer.close();
    }

    private Notebook open(String fixture) throws IOException {
        try (InputStream in = OldFormatsTest.class.getResourceAsStream("/" + fixture)) {
            Files.copy(in, folder.resolve(Database.FILE_NAME));
        }
        return computer.restart();
    }

    private static void assertHoldsTheFirstWork(Notebook notebook) {
        assertThat(notebook.answerTo(SURPRISE, "").text()).isEqualTo("The mass cancels.\nÇa alors!");
        assertThat(notebook.entries())
                .extracting(Entry::place, Entry::text)
                .contains(tuple(new Place("landing", ""), "Ask about the probe."));
        assertThat(notebook.attempts(MOON_DROP)).hasSize(2);
        assertThat(notebook.bookmark()).isPresent();
        assertThat(notebook.preference("theme")).contains("dark");
    }

    @Test
    void formatOneOpensWholeAndCanThenKeepARun() throws IOException {
        Notebook notebook = open("format-1.db");
        assertHoldsTheFirstWork(notebook);
        assertThat(notebook.entries()).hasSize(2);
        notebook.runs().keep(new KeptRun("id", "Mine", "use=fall", ""));
        Notebook reopened = computer.restart();
        assertHoldsTheFirstWork(reopened);
        assertThat(reopened.runs().setups()).hasSize(1);
    }

    @Test
    void formatSixOpensWholeWithItsGames() throws IOException {
        Notebook notebook = open("format-6.db");
        assertHoldsTheFirstWork(notebook);
        assertThat(notebook.games().all()).containsExactly(SampleGames.ZOES);
        assertThat(notebook.games().earlier(SampleGames.ZOES))
                .extracting(version -> version.game().name())
                .containsExactly("My game");
        assertThat(notebook.games().removed()).extracting(Game::name).containsExactly("Thrown away");
    }

    @Test
    void formatFiveOpensWholeWithWhatWasSeenAndAnUncheckedAnswer() throws IOException {
        Notebook notebook = open("format-5.db");
        Place question = new Place("gravity", "on-the-moon");

        assertHoldsTheFirstWork(notebook);
        assertThat(notebook.attempts(MOON_DROP))
                .allMatch(attempt -> attempt.seen().isEmpty());
        assertThat(notebook.attempts(question)).extracting(Attempt::seen).containsExactly(Optional.of(SEEN));
        assertThat(notebook.unchecked().at(question)).contains(new Unchecked(question, 7, "1.62 80", "Ça flotte"));
    }

    @Test
    void formatFourOpensWholeWithTheEarlierTexts() throws IOException {
        Notebook notebook = open("format-4.db");
        assertHoldsTheFirstWork(notebook);
        assertThat(notebook.drafts().present()).hasSize(1);
        assertThat(notebook.deletedEntries())
                .flatExtracting(notebook.entryHistory()::of)
                .extracting(EarlierText::text)
                .containsExactly("Thrown away, and still wanted.");
    }

    @Test
    void formatThreeOpensWholeWithEveryVersionOfTheCode() throws IOException {
        Notebook notebook = open("format-3.db");
        Place exercise = new Place("gravity", "write-gravity");

        assertHoldsTheFirstWork(notebook);
        assertThat(notebook.drafts().code(exercise)).contains("body.vy += GRAVITY * dt; // ça marche");
        assertThat(notebook.drafts().earlier(exercise)).extracting(Draft::code).containsExactly("body.vy += GRAVITY;");
        assertThat(notebook.attempts(exercise)).extracting(Attempt::correct).containsExactly(false);
    }

    @Test
    void formatTwoOpensWholeWithBothProfiles() throws IOException {
        assertThat(open("format-2.db").opening().shared()).isTrue();
        Notebook student = computer.switchTo("Student");
        assertHoldsTheFirstWork(student);
        assertThat(student.runs().setups()).isEmpty();

        Notebook zoe = computer.switchTo("Zoë");
        assertThat(zoe.entries()).extracting(Entry::text).containsExactly("A tap on the Moon.");
        KeptRun run = zoe.runs().of(zoe.entries().get(0)).orElseThrow();
        assertThat(run.picture()).startsWith("iVBORw0KGgo");
        Replay replay = Replay.read(run.recording());
        Experiment<?> experiment = replay.card().newExperiment();
        experiment.replay(replay.recording());
        assertThat(experiment.bestPeak()).isCloseTo(51.57, within(0.05));
        assertThat(zoe.runs().setups()).extracting(KeptRun::name).containsExactly("Moon throw");
        assertThat(Replay.read(zoe.runs().setups().get(0).recording()).describe())
                .endsWith("gravity 162 px/s²");
    }
}
