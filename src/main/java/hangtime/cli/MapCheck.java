package hangtime.cli;

import hangtime.course.files.Problem;
import hangtime.io.tiled.BadMapException;
import hangtime.io.tiled.MapProblem;
import hangtime.io.tiled.TiledMap;
import hangtime.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks that a Tiled map can be read, and played as {@code simulate} would play it. */
final class MapCheck {
    private record MapJson(int width, int height, int tileWidth, int tileHeight, List<LayerJson> layers) {}

    private record LayerJson(String name, long tiles) {}

    private MapCheck() {}

    static Findings of(Path file) {
        TiledMap map;
        try {
            map = TiledMap.read(file);
        } catch (BadMapException unreadable) {
            return new Findings("No map", "map", null, List.of(error(unreadable.problem())));
        }
        List<Problem> problems = new ArrayList<>();
        map.problems().forEach(problem -> problems.add(warning(problem)));
        try {
            map.toLevel(map.guess(), 1);
        } catch (BadMapException unplayable) {
            // Without a start of its own, the map may well be meant for other layers or a larger scale.
            problems.add(map.hasStart() ? error(unplayable.problem()) : warning(unplayable.problem()));
        }
        String summary = map.columns() + " x " + map.rows() + " cells, "
                + Numbers.counted(map.layers().size(), "tile layer");
        List<LayerJson> layers = map.layers().stream()
                .map(layer -> new LayerJson(layer.name(), layer.tiles()))
                .toList();
        MapJson json = new MapJson(map.columns(), map.rows(), map.tileWidth(), map.tileHeight(), layers);
        return new Findings(summary, "map", json, problems);
    }

    static Problem warning(MapProblem problem) {
        return Problem.warning(problem.file().toString(), problem.line(), problem.message());
    }

    private static Problem error(MapProblem problem) {
        return Problem.error(problem.file().toString(), problem.line(), problem.message());
    }
}
