package hangtime.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hangtime.store.Computer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartingAgainTest {
    private static final Place PLACE = new Place("gravity", "surprise");
    private static final Place ELSEWHERE = new Place("landing", "surprise");

    @Test
    void thePageIsClearedAndTheHistoryKeptAcrossARestart(@TempDir Path folder) {
        try (Computer computer = new Computer(folder)) {
            Notebook notebook = computer.restart();
            for (Place place : List.of(PLACE, ELSEWHERE)) {
                notebook.addAttempt(place, 7, "old", true);
                notebook.write(notebook.answerTo(place, "Why?"), "In " + place.lesson());
            }
            notebook.startAgain("gravity");
            assertThat(notebook.attempts(PLACE)).isEmpty();
            notebook.addAttempt(PLACE, 7, "second", false);
            notebook.startAgain("gravity");
            notebook.addAttempt(PLACE, 4_000_000_000L, "new", false);

            for (Notebook seen : List.of(notebook, computer.restart())) {
                assertThat(seen.attempts(PLACE))
                        .extracting(Attempt::answer, Attempt::seed)
                        .containsExactly(tuple("new", 4_000_000_000L));
                assertThat(seen.history())
                        .filteredOn(attempt -> attempt.place().equals(PLACE))
                        .extracting(Attempt::answer)
                        .containsExactly("old", "second", "new");
                assertThat(seen.attempts(ELSEWHERE)).hasSize(1);
                assertThat(seen.answerTo(PLACE, "Why?").text()).isEmpty();
                assertThat(seen.entries())
                        .extracting(Entry::prompt, Entry::text)
                        .containsExactlyInAnyOrder(
                                tuple("Why? (before starting again)", "In gravity"), tuple("Why?", "In landing"));
            }
        }
    }
}
