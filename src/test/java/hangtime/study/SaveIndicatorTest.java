package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.SaveState;
import hangtime.study.SaveIndicator.Status;
import org.junit.jupiter.api.Test;

class SaveIndicatorTest {
    private static final SaveState WAITING = new SaveState(true, "");
    private static final SaveState FAILING = new SaveState(true, "The disk is full.");

    private final SaveIndicator indicator = new SaveIndicator();

    @Test
    void textThatOpensWhileSomethingWaitsIsNotCalledSavedUntilTheCommit() {
        assertThat(indicator.update(WAITING, true)).isEqualTo(Status.SAVING);
        assertThat(indicator.update(SaveState.SAVED, true)).isEqualTo(Status.SAVED);
    }

    @Test
    void savedTextStaysSavedUntilItIsEdited() {
        indicator.update(SaveState.SAVED, true);
        assertThat(indicator.update(WAITING, true)).isEqualTo(Status.SAVED);
        indicator.edited();
        assertThat(indicator.update(WAITING, true)).isEqualTo(Status.SAVING);
        assertThat(indicator.update(FAILING, true)).isEqualTo(Status.FAILED);
    }

    @Test
    void anEmptyEditorReportsAFailureOnlyIfItsOwnEditIsWaiting() {
        assertThat(indicator.update(FAILING, false)).isEqualTo(Status.NOTHING);
        indicator.edited();
        assertThat(indicator.update(FAILING, false)).isEqualTo(Status.FAILED);
    }
}
