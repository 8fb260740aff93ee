package hangtime.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.GapNote;
import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.journal.Work;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class GapNoteTest {
    private static final String STORED_HEADING = "From Hangtime: not all of the work";
    private static final Instant MADE = Instant.parse("2027-01-04T09:00:00Z");

    private static Work holding(Entry entry) {
        Work none = Work.none("tiny");
        return new Work("tiny", none.history(), List.of(entry), none.runs(), none.drafts(), none.bookmark());
    }

    private static Work holding(String block, String heading, String text) {
        return holding(new Entry("id", new Place("one", block), heading, text, MADE, MADE));
    }

    @Test
    void itIsKnownByTheHeadingThatFilesHold() {
        assertThat(GapNote.in(holding("", STORED_HEADING, "Two are missing."), MADE))
                .contains("Two are missing.");
        assertThat(GapNote.of("one", "Two are missing.", MADE).prompt()).isEqualTo(STORED_HEADING);
    }

    @Test
    void theSameWordsInAStudentsNoteOrALessonsPromptAreNotIt() {
        assertThat(GapNote.in(holding("", "", STORED_HEADING), MADE)).isEmpty();
        assertThat(GapNote.in(holding("prompt", STORED_HEADING, "Mine."), MADE)).isEmpty();
    }

    @Test
    void oneThatWasImportedWithAnEarlierHandInSaysNothingOfALaterOne() {
        Work imported = holding(GapNote.of("one", "Two are missing.", MADE));
        assertThat(GapNote.in(imported, MADE)).isPresent();
        assertThat(GapNote.in(imported, MADE.plusSeconds(60))).isEmpty();
    }
}
