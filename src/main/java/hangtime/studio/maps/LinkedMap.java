package hangtime.studio.maps;

import hangtime.game.Game;
import hangtime.game.MapSource;
import hangtime.game.Stage;
import hangtime.io.tiled.LayerUse;
import hangtime.io.tiled.MapLevel;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.BodySize;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A map as one of a game's levels, read as the student chose.
 *
 * @param level what is played, which has spikes in its pits
 */
public record LinkedMap(MapSource source, TiledMap map, List<LayerUse> uses, MapLevel played, TileLevel level) {
    /** A layer keeps the use that it was given, by name, and the others are guessed. */
    public static LinkedMap of(MapSource source, TiledMap map) {
        List<LayerUse> uses = new ArrayList<>(map.guess());
        List<String> names = layerNames(map);
        Set<Integer> settled = new HashSet<>();
        for (int i = 0; i < uses.size(); i++) {
            String chosen = source.layerUses().get(names.get(i));
            for (LayerUse use : LayerUse.values()) {
                if (Names.of(use).equals(chosen)) {
                    uses.set(i, use);
                    settled.add(i);
                }
            }
        }
        MapLevel played = map.play(uses, settled, source.scale(), Optional.empty());
        return new LinkedMap(
                source, map, List.copyOf(uses), played, played.withPitsSpiked().orElse(played.level()));
    }

    /** The level as a game keeps it. */
    public Stage stage(String name) {
        List<String> doubts = Stream.concat(map.problems().stream(), played.notes().stream())
                .flatMap(problem -> problem.doubt().stream())
                .distinct()
                .toList();
        return new Stage(name, level, Optional.of(source), doubts);
    }

    /** What else plays otherwise here than in the map's own game, and casts no doubt on a verdict. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (played.restsOnAGuess()) {
            notes.add("To settle a guess, choose what the layer is under Layers.");
        }
        played.notes().stream().filter(note -> note.doubt().isEmpty()).forEach(note -> notes.add(note.message()));
        if (!level.equals(played.level())) {
            notes.add("The map is open at the bottom, so its pits have spikes here.");
        }
        return notes;
    }

    boolean hasRoomIn(Game game) {
        return level.hasRoomFor(JumperSpec.size(game.design()).at(level.start()));
    }

    /** The body only ever shrinks, so that it still has room in the game's other levels. */
    Game fitted(Game game) {
        if (map.isOurs() && hasRoomIn(game)) {
            return game;
        }
        BodySize own = JumperSpec.size(game.design());
        return game.withDesign(game.design()
                .with(JumperSpec.BODY_WIDTH, Math.min(own.width(), played.body().width()))
                .with(
                        JumperSpec.BODY_HEIGHT,
                        Math.min(own.height(), played.body().height())));
    }

    /** A name for each layer that no other has. */
    public static List<String> layerNames(TiledMap map) {
        List<String> names = new ArrayList<>();
        for (TiledMap.Layer layer : map.layers()) {
            String stem = layer.name().isBlank() ? "Layer" : layer.name();
            String name = stem;
            for (int number = 2; names.contains(name); number++) {
                name = stem + " (" + number + ")";
            }
            names.add(name);
        }
        return names;
    }

    public MapSource sourceWith(int layer, LayerUse use) {
        Map<String, String> chosen = new HashMap<>(source.layerUses());
        chosen.put(layerNames(map).get(layer), Names.of(use));
        return new MapSource(source.file(), Map.copyOf(chosen), source.scale());
    }

    public MapSource sourceAt(double scale) {
        return new MapSource(source.file(), source.layerUses(), scale);
    }
}
