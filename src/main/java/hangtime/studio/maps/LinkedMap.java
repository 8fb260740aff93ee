package hangtime.studio.maps;

import hangtime.game.MapSource;
import hangtime.io.tiled.LayerUse;
import hangtime.io.tiled.MapLevel;
import hangtime.io.tiled.MapProblem;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.TileLevel;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A map as one of a game's levels, read as the student chose.
 *
 * @param level what is played, which has spikes in its pits
 * @param notes what plays otherwise here than in the map's own game, a sentence or two each
 */
public record LinkedMap(
        MapSource source, TiledMap map, List<LayerUse> uses, MapLevel played, TileLevel level, List<String> notes) {
    private static final String PITS = "The map is open at the bottom, so its pits have spikes here.";

    /** A layer keeps the use that it was given, by name, and the others are guessed. */
    public static LinkedMap of(MapSource source, TiledMap map) {
        List<LayerUse> uses = new ArrayList<>(map.guess());
        List<String> names = layerNames(map);
        for (int i = 0; i < uses.size(); i++) {
            String chosen = source.layerUses().get(names.get(i));
            uses.set(
                    i,
                    Arrays.stream(LayerUse.values())
                            .filter(use -> Names.of(use).equals(chosen))
                            .findFirst()
                            .orElse(uses.get(i)));
        }
        MapLevel played = map.play(uses, source.scale());
        Optional<TileLevel> spiked = played.withPitsSpiked();
        List<String> notes =
                new ArrayList<>(played.notes().stream().map(MapProblem::message).toList());
        spiked.ifPresent(any -> notes.add(PITS));
        return new LinkedMap(source, map, List.copyOf(uses), played, spiked.orElse(played.level()), List.copyOf(notes));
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
