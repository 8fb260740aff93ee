package hangtime.io.tiled;

import hangtime.levels.Pits;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What was assumed in making a level of a map, where the map does not say. */
final class Assumptions {
    /** A goal that is longer than this many tiles is an area. */
    private static final int GOAL_TILES = 2;

    private static final int MOST_NAMED = 8;

    private final MapReader.Contents map;
    private final TileLevel level;
    private final int split;
    private final Map<LayerGuess.Guess, List<MapLayer>> guessed = new LinkedHashMap<>();

    /** The layers in {@code settled} are those whose use a person has chosen. */
    Assumptions(MapReader.Contents map, TileLevel level, int split, List<LayerUse> uses, Set<Integer> settled) {
        this.map = map;
        this.level = level;
        this.split = split;
        List<LayerGuess.Guess> guesses = LayerGuess.of(map.layers(), map.grid());
        for (int i = 0; i < uses.size(); i++) {
            LayerGuess.Guess guess = guesses.get(i);
            MapLayer layer = map.layers().get(i);
            boolean stands = guess.use() == uses.get(i) && !settled.contains(i);
            if (stands && guess.reason() != LayerGuess.Reason.PLAIN && !isArtOfTheGround(layer, guess.use())) {
                guessed.computeIfAbsent(guess, any -> new ArrayList<>()).add(layer);
            }
        }
    }

    List<MapProblem> list() {
        List<MapProblem> notes = new ArrayList<>();
        aboutTheGround()
                .ifPresent(words ->
                        notes.add(doubt(map.start().map(Markers.Marker::line).orElse(1), words)));
        guessed.forEach((guess, layers) -> notes.add(about(guess, layers)));
        map.goal()
                .filter(goal -> isArea(goal.box()))
                .ifPresent(goal -> notes.add(doubt(
                        goal.line(), "The map's goal is an area. Here it is one cell, at the middle of its foot.")));
        return notes;
    }

    boolean restOnAGuess() {
        return guessed.keySet().stream().anyMatch(Assumptions::isDoubtful);
    }

    private static boolean isDoubtful(LayerGuess.Guess guess) {
        return guess.reason() == LayerGuess.Reason.DEFAULT;
    }

    private MapProblem about(LayerGuess.Guess guess, List<MapLayer> layers) {
        String names = layers.stream()
                .limit(MOST_NAMED)
                .map(layer -> Element.quoted(layer.name()))
                .collect(Collectors.joining(", ", "", layers.size() > MOST_NAMED ? " and others" : ""));
        String use = guess.use() == LayerUse.MARKED ? "scenery, but for what is marked" : Names.of(guess.use());
        String words = layers.size() == 1
                ? "It is a guess that layer %s is %s.".formatted(names, use)
                : "It is a guess that layers %s are %s.".formatted(names, use);
        MapProblem note = new MapProblem(map.file(), layers.get(0).line(), words);
        return isDoubtful(guess) ? note.asDoubt() : note;
    }

    private Optional<String> aboutTheGround() {
        if (map.origin() != MapReader.Origin.FOREIGN || Pits.hasGroundUnderStart(level)) {
            return Optional.empty();
        }
        return Optional.of(
                level.solids().filled().isEmpty() && level.platforms().filled().isEmpty()
                        ? "Nothing in this map is solid, so the jumper has only the floor under it. Call the layer of its walls \"solid\"."
                        : "Nothing solid is under the start, so some of the map's ground may be missing.");
    }

    /** Scenery that lies where the ground is anyway would play the same if it were solid. */
    private boolean isArtOfTheGround(MapLayer layer, LayerUse use) {
        if (use.isGround() || !(layer instanceof TileLayer tiles)) {
            return false;
        }
        Grid grid = map.grid();
        Extent used = grid.covered(tiles);
        int left = used.left() - grid.extent().left();
        int top = used.top() - grid.extent().top();
        long covered = 0;
        for (int row = top; row < top + used.rows(); row++) {
            for (int column = left; column < left + used.columns(); column++) {
                covered += grid.gidAt(tiles, column, row) != 0 && hasGround(column, row) ? 1 : 0;
            }
        }
        return 4 * covered >= 3L * layer.count();
    }

    private boolean hasGround(int column, int row) {
        for (int part = 0; part < split * split; part++) {
            if (level.isGround(column * split + part % split, row * split + part / split)) {
                return true;
            }
        }
        return false;
    }

    private boolean isArea(Box box) {
        return box.right() - box.left() > GOAL_TILES * map.grid().tileWidth()
                || box.bottom() - box.top() > GOAL_TILES * map.grid().tileHeight();
    }

    private MapProblem doubt(int line, String words) {
        return new MapProblem(map.file(), line, words).asDoubt();
    }
}
