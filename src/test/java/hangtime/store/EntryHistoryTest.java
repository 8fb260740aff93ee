package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.EarlierText;
import hangtime.journal.Entry;
import hangtime.journal.EntryHistory;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntryHistoryTest {
    private static final String LONG = "The mass cancels, so both balls land together.";

    private final Path folder;
    private final Computer computer;
    private Notebook notebook;
    private final Entry note;

    EntryHistoryTest(@TempDir Path folder) {
        this.folder = folder;
        computer = new Computer(folder);
        notebook = computer.restart();
        note = notebook.newNote("gravity");
    }

    @AfterEach
    void close() {
        computer.close();
    }

    private List<EarlierText> earlier() {
        Entry present = Stream.concat(notebook.entries().stream(), notebook.deletedEntries().stream())
                .findFirst()
                .orElseThrow();
        return notebook.entryHistory().of(present);
    }

    @Test
    void typingAndMendingASlipKeepNothing() {
        for (String text : List.of("T", "The mass cancle", "The mass canc", "The mass cancels", LONG)) {
            notebook.write(note, text);
        }
        assertThat(earlier()).isEmpty();
    }

    @Test
    void holdingBackspaceKeepsTheWholeTextOnce() {
        for (int length = LONG.length(); length >= 0; length--) {
            notebook.write(note, LONG.substring(0, length));
        }
        notebook = computer.restart();
        assertThat(notebook.entries()).isEmpty();
        assertThat(earlier()).extracting(EarlierText::text).containsExactly(LONG);
    }

    @Test
    void bringingATextBackKeepsTheOneThatItReplaces() {
        notebook.write(note, LONG);
        notebook.write(note, "x");
        notebook.bringBack(earlier().get(0));
        notebook = computer.restart();
        assertThat(notebook.entries()).extracting(Entry::text).containsExactly(LONG);
        assertThat(earlier()).extracting(EarlierText::text).containsExactly("x");
    }

    @Test
    void eachSittingLeavesItsText() {
        notebook.write(note, "Monday.");
        computer.close();
        try (Store store = new Store(folder)) {
            notebook = Notebooks.open(store, "hangtime", Clock.offset(Computer.CLOCK, Duration.ofDays(1)))
                    .join();
            notebook.write(note, "Monday. T");
            notebook.write(note, "Monday. Tuesday.");
            assertThat(earlier()).extracting(EarlierText::text).containsExactly("Monday.");
        }
    }

    @Test
    void onlyTheNewestAreKept() {
        for (int paste = 0; paste <= EntryHistory.MOST + 5; paste++) {
            notebook.write(note, (paste + " ").repeat(20));
        }
        notebook = computer.restart();
        assertThat(earlier())
                .hasSize(EntryHistory.MOST)
                .last()
                .extracting(EarlierText::text)
                .isEqualTo("5 ".repeat(20));
    }

    @Test
    void anAnswerThatBecameANoteIsNotAlsoListedAsDeleted() {
        notebook.write(notebook.answerTo(new Place("gravity", "surprise"), "?"), LONG);
        notebook.startAgain("gravity");
        assertThat(notebook.deletedEntries()).isEmpty();
    }
}
