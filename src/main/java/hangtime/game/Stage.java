package hangtime.game;

import hangtime.levels.Level;
import java.util.Optional;

/**
 * One of a game's levels.
 *
 * @param map where it comes from, for as long as it is a Tiled map that has not been painted on
 */
public record Stage(String name, Level level, Optional<MapSource> map) {
    public static Stage of(String name, Level level) {
        return new Stage(name, level, Optional.empty());
    }

    public Stage withName(String other) {
        return new Stage(other, level, map);
    }

    /** Once the level differs, a change to the map's file must not wipe that out. */
    public Stage withLevel(Level other) {
        return other.equals(level) ? this : of(name, other);
    }
}
