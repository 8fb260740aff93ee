package hangtime.journal;

import static java.util.Objects.requireNonNull;

import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.text.BadInputException;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One version of a game. It begins as either a draft or a game, and makes the other only when asked, since that takes
 * a moment for a large level. The saver's thread asks too.
 */
final class SavedGame {
    final String id;
    final Instant saved;
    private volatile @Nullable Draft draft;
    private volatile @Nullable Game game;
    private String problem = "";

    SavedGame(Draft draft) {
        this.draft = draft;
        id = draft.id();
        saved = draft.updated();
    }

    SavedGame(String id, Game game, Instant saved) {
        this.id = id;
        this.game = game;
        this.saved = saved;
    }

    synchronized Draft draft() {
        if (draft == null) {
            draft = new Draft(id, Place.ofGame(requireNonNull(game).id()), GameText.write(game), saved);
        }
        return draft;
    }

    /** Nothing, if this version is the game's removal or cannot be read. */
    Optional<Game> game() {
        if (game == null && problem.isEmpty() && !isRemoval()) {
            try {
                game = GameText.read(draft().place().block(), draft().code());
            } catch (BadInputException unreadable) {
                problem = unreadable.reason();
            }
        }
        return Optional.ofNullable(game);
    }

    boolean isRemoval() {
        return game == null && draft().code().isBlank();
    }

    /** Why it cannot be read, if it cannot. */
    Optional<String> problem() {
        return game().isPresent() || isRemoval() ? Optional.empty() : Optional.of(problem);
    }
}
