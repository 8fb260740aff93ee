package hangtime.game;

import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of a game's levels.
 *
 * @param map where it comes from, for as long as it is a Tiled map that has not been painted on
 * @param doubts what played otherwise here than in that map's own game. They outlast the link, as the tiles do.
 */
public record Stage(String name, Level level, Optional<MapSource> map, List<String> doubts) {
    public Stage(String name, Level level, Optional<MapSource> map) {
        this(name, level, map, List.of());
    }

    public static Stage of(String name, Level level) {
        return new Stage(name, level, Optional.empty());
    }

    /** How many walls, platforms and pieces it has. */
    public long tileCount() {
        return level instanceof TileLevel grid
                ? Stream.concat(
                                Stream.of(
                                        grid.solids().filled(), grid.platforms().filled()),
                                grid.pieces().values().stream())
                        .mapToLong(BitSet::cardinality)
                        .sum()
                : 0;
    }

    public Stage withName(String other) {
        return new Stage(other, level, map, doubts);
    }

    /** Once the level differs, a change to the map's file must not wipe that out. */
    public Stage withLevel(Level other) {
        return other.equals(level) ? this : new Stage(name, other, Optional.empty(), doubts);
    }

    /** The same tiles, with no file to follow and none of its pictures. */
    public Stage unlinked() {
        return new Stage(name, tiles(), Optional.empty(), doubts);
    }

    /** The level without its pictures. */
    public Level tiles() {
        return level instanceof TileLevel tiles ? tiles.withoutArt() : level;
    }
}
