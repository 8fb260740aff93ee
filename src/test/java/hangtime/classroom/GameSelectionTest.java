package hangtime.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.GameChoice;
import hangtime.classroom.handin.GameSelection;
import hangtime.journal.Notebook;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameSelectionTest {
    private static final GameChoice CAVE = new GameChoice("cave", "Cave");
    private static final GameChoice MOON = new GameChoice("moon", "Moon");

    private final Notebook notebook = Notebook.scratch(Clock.systemUTC());

    private GameSelection among(GameChoice... games) {
        return new GameSelection(notebook, List.of(games), true);
    }

    @Test
    void onlyAStudentWhoHasAGameThatMayBeWantedHasToDecide() {
        assertThat(among(CAVE).isUndecided()).isTrue();
        assertThat(among().isUndecided()).isFalse();
        assertThat(new GameSelection(notebook, List.of(CAVE), false).isUndecided())
                .isFalse();
    }

    @Test
    void choosingNoGameIsADecision() {
        among(CAVE).choose(Optional.empty());
        assertThat(among(CAVE).isUndecided()).isFalse();
        assertThat(among(CAVE).chosen()).isEmpty();
    }

    @Test
    void aChoiceStandsUntilItsGameIsDeleted() {
        among(CAVE, MOON).choose(Optional.of(MOON));
        assertThat(among(CAVE, MOON).chosen()).contains(MOON);
        assertThat(among(CAVE, MOON).isUndecided()).isFalse();

        assertThat(among(CAVE).chosen()).isEmpty();
        assertThat(among(CAVE).isUndecided()).isTrue();
    }
}
