package hangtime.classroom.handin;

import hangtime.journal.Notebook;
import java.util.List;
import java.util.Optional;

/**
 * Which of a student's games goes in their hand-in. One who hands in again most likely means the same game, so the
 * choice is remembered.
 *
 * @param wanted whether their teacher may expect a game
 */
public record GameSelection(Notebook notebook, List<GameChoice> games, boolean wanted) {
    private static final String NO_GAME = "";

    public Optional<GameChoice> chosen() {
        return remembered()
                .flatMap(id ->
                        games.stream().filter(game -> game.id().equals(id)).findFirst());
    }

    /** Whether a game may be wanted, and a student who has some has said neither which goes in nor that none does. */
    public boolean isUndecided() {
        return wanted && !games.isEmpty() && chosen().isEmpty() && !remembered().equals(Optional.of(NO_GAME));
    }

    public void choose(Optional<GameChoice> game) {
        notebook.setPreference(GameChoice.PREFERENCE, game.map(GameChoice::id).orElse(NO_GAME));
    }

    private Optional<String> remembered() {
        return notebook.preference(GameChoice.PREFERENCE);
    }
}
