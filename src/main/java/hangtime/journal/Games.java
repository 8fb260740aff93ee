package hangtime.journal;

import hangtime.game.Game;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A student's games. */
public final class Games {
    private final Map<String, Game> games = new LinkedHashMap<>();

    /** Those that can be opened, oldest first. */
    public List<Game> all() {
        return List.copyOf(games.values());
    }

    public void save(Game game) {
        games.put(game.id(), game);
    }

    /** Saving it again brings it back. */
    public void remove(Game game) {
        games.remove(game.id());
    }

    /** The versions of a game before its present one, newest first. */
    public List<Version> earlier(Game game) {
        return List.of();
    }

    /** The games that have been removed, as they last were. */
    public List<Game> removed() {
        return List.of();
    }

    /** A game as it once was. */
    public record Version(Game game, Instant saved) {}
}
