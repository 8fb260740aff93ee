package hangtime.cli;

import hangtime.course.files.Problem;
import hangtime.io.tiled.BadMapException;
import hangtime.io.tiled.LayerUse;
import hangtime.io.tiled.MapLevel;
import hangtime.io.tiled.MapProblem;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks that a Tiled map can be read, and played as {@code simulate} would play it. */
final class MapCheck {
    private record MapJson(
            int width,
            int height,
            int tileWidth,
            int tileHeight,
            List<LayerJson> layers,
            List<ObjectLayerJson> objectLayers,
            @Nullable LevelJson level) {}

    private record LayerJson(String name, long tiles, String use) {}

    private record ObjectLayerJson(String name, long objects, String use) {}

    private record LevelJson(
            double bodyWidth, double bodyHeight, boolean goal, int spikes, int coins, int springs, int checkpoints) {
        static LevelJson of(MapLevel played) {
            return new LevelJson(
                    played.body().width(),
                    played.body().height(),
                    played.level().goal().isPresent(),
                    played.level().count(Piece.SPIKES),
                    played.level().count(Piece.COIN),
                    played.level().count(Piece.SPRING),
                    played.level().count(Piece.CHECKPOINT));
        }
    }

    private MapCheck() {}

    static Findings of(Path file) {
        TiledMap map;
        try {
            map = TiledMap.read(file);
        } catch (BadMapException unreadable) {
            return new Findings("No map", "", "map", null, List.of(error(unreadable.problem())));
        }
        List<Problem> problems =
                new ArrayList<>(map.problems().stream().map(MapCheck::warning).toList());
        List<LayerUse> uses = map.guess();
        LevelJson level = null;
        String reading = "";
        try {
            MapLevel played = map.play(uses, 1);
            problems.addAll(notes(map, played, Optional.empty()));
            level = LevelJson.of(played);
            reading = reading(map, uses, level.goal());
        } catch (BadMapException unplayable) {
            // Without a start of its own, the map may well be meant for other layers.
            problems.add(map.hasStart() ? error(unplayable.problem()) : warning(unplayable.problem()));
        }
        List<TiledMap.Layer> all = map.layers();
        List<LayerJson> layers = IntStream.range(0, all.size())
                .filter(i -> !all.get(i).holdsObjects())
                .mapToObj(i -> new LayerJson(all.get(i).name(), all.get(i).count(), Names.of(uses.get(i))))
                .toList();
        List<ObjectLayerJson> objectLayers = IntStream.range(0, all.size())
                .filter(i -> all.get(i).holdsObjects())
                .mapToObj(i -> new ObjectLayerJson(all.get(i).name(), all.get(i).count(), Names.of(uses.get(i))))
                .toList();
        String summary = map.columns() + " x " + map.rows() + " cells, " + Numbers.counted(layers.size(), "tile layer");
        MapJson json =
                new MapJson(map.columns(), map.rows(), map.tileWidth(), map.tileHeight(), layers, objectLayers, level);
        return new Findings(summary, reading, "map", json, problems);
    }

    /** A few sentences on how the map was taken, in which a misreading is plain to its author. */
    private static String reading(TiledMap map, List<LayerUse> uses, boolean hasGoal) {
        Map<LayerUse, StringJoiner> names = new EnumMap<>(LayerUse.class);
        for (int i = 0; i < uses.size(); i++) {
            if (map.layers().get(i).count() > 0) {
                names.computeIfAbsent(uses.get(i), use -> new StringJoiner(", ", "As " + Names.of(use) + ": ", ". "))
                        .add('"' + map.layers().get(i).name().replaceAll("\\p{Cntrl}", " ") + '"');
            }
        }
        return names.values().stream().map(StringJoiner::toString).collect(Collectors.joining())
                + (hasGoal ? "It has a goal." : "It has no goal.");
    }

    /** What plays otherwise on the command line than in the map's own game, or than a reader would expect. */
    static List<Problem> notes(TiledMap map, MapLevel played, Optional<BodySize> chosen) {
        List<String> general = new ArrayList<>();
        if (played.withPitsSpiked().isPresent()) {
            general.add("This map is open at the bottom. In simulate the jumper lands on a floor there,"
                    + " and My game puts spikes in those pits.");
        }
        if (chosen.isEmpty() && !played.body().equals(BodySize.USUAL) && !map.isOurs()) {
            general.add("To fit this map the body is %s x %s px. To choose another, set body-width and body-height."
                    .formatted(
                            Numbers.brief(played.body().width()),
                            Numbers.brief(played.body().height())));
        }
        if (map.bestScale() != 1) {
            general.add(
                    "The usual jump does not suit a map of this size. simulate keeps its pixels, and My game scales it by %s."
                            .formatted(Numbers.brief(map.bestScale())));
        }
        List<Problem> notes =
                new ArrayList<>(played.notes().stream().map(MapCheck::warning).toList());
        general.forEach(note -> notes.add(warning(new MapProblem(map.files().get(0), 1, note))));
        return notes;
    }

    static Problem warning(MapProblem problem) {
        return Problem.warning(problem.file().toString(), problem.line(), problem.message());
    }

    private static Problem error(MapProblem problem) {
        return Problem.error(problem.file().toString(), problem.line(), problem.message());
    }
}
