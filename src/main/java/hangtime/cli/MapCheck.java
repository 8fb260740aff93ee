package hangtime.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import hangtime.course.files.Problem;
import hangtime.io.tiled.BadMapException;
import hangtime.io.tiled.MapProblem;
import hangtime.io.tiled.TiledMap;
import hangtime.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks that a Tiled map can be read, and played as {@code simulate} would play it. */
final class MapCheck {
    private MapCheck() {}

    static Findings of(Path file) {
        TiledMap map;
        try {
            map = TiledMap.read(file);
        } catch (BadMapException unreadable) {
            return new Findings("No map", json -> json.writeNullField("map"), List.of(error(unreadable.problem())));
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
        return new Findings(summary, json -> write(map, json), problems);
    }

    static Problem warning(MapProblem problem) {
        return Problem.warning(problem.file().toString(), problem.line(), problem.message());
    }

    private static Problem error(MapProblem problem) {
        return Problem.error(problem.file().toString(), problem.line(), problem.message());
    }

    private static void write(TiledMap map, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("map");
        json.writeNumberField("width", map.columns());
        json.writeNumberField("height", map.rows());
        json.writeNumberField("tileWidth", map.tileWidth());
        json.writeNumberField("tileHeight", map.tileHeight());
        json.writeArrayFieldStart("layers");
        for (TiledMap.Layer layer : map.layers()) {
            json.writeStartObject();
            json.writeStringField("name", layer.name());
            json.writeNumberField("tiles", layer.tiles());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
