package hangtime.io.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the start and the goal among a map's objects. */
final class Markers {
    /** An object's place, in the map's cells: the cell at the middle of its foot, and the row of its top. */
    record Marker(Path file, int line, int column, int row, int topRow) {
        MapProblem problem(String message) {
            return new MapProblem(file, line, message);
        }

        Extent cell() {
            return new Extent(column, row, 1, 1);
        }
    }

    private record Candidate(Marker marker, int rank) {}

    private static final List<String> STARTS = List.of("start", "player", "spawn");
    private static final List<String> GOALS = List.of("goal", "exit", "flag", "finish");
    /** Words that add nothing, as in "spawn point". With any other, as in "enemy spawn", it is something else. */
    private static final Set<String> FILLERS =
            Set.of("point", "position", "pos", "level", "zone", "area", "line", "end");
    /** How far into the ground, in tiles, an object may be dropped and still stand on it. */
    private static final double SLACK = 0.25;

    private final List<Candidate> starts = new ArrayList<>();
    private final List<Candidate> goals = new ArrayList<>();
    private final MapFiles files;
    private final Tilesets tilesets;
    private final Grid grid;

    Markers(MapFiles files, Tilesets tilesets, Grid grid) {
        this.files = files;
        this.tilesets = tilesets;
        this.grid = grid;
    }

    void consider(Element object, LayerAttributes layer) {
        int tile = Gid.tile((int) (long) object.number("gid", 0));
        if (object.has("template")) {
            files.document(object, object.text("template"), "template", "Its objects keep only their own names.")
                    .flatMap(template -> template.first("object"))
                    .ifPresent(model -> model.attributes.forEach(object.attributes::putIfAbsent));
        }
        String name = object.text("name");
        String className = object.className().isEmpty() ? tilesets.classOf(tile) : object.className();
        // An object called "exit" and classed "spawn" is what its name says.
        for (String label : List.of(name, className)) {
            int start = rank(label, STARTS, STARTS);
            int goal = rank(label, GOALS, List.of("player"));
            if (start >= 0 || goal >= 0) {
                (goal >= 0 ? goals : starts).add(new Candidate(place(object, layer, tile), goal >= 0 ? goal : start));
                return;
            }
        }
    }

    Optional<Marker> start(boolean infinite) {
        return best(starts, "start", infinite);
    }

    Optional<Marker> goal(boolean infinite) {
        return best(goals, "goal", infinite);
    }

    private Optional<Marker> best(List<Candidate> candidates, String what, boolean infinite) {
        List<Candidate> inside = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Marker marker = candidate.marker();
            if (infinite || grid.extent().contains(marker.column(), marker.row())) {
                inside.add(candidate);
            } else {
                files.warn(marker.problem("This " + what + " is outside the map, and is left out."));
            }
        }
        inside.sort(Comparator.comparingInt(Candidate::rank));
        if (inside.size() > 1 && inside.get(0).rank() == inside.get(1).rank()) {
            files.warn(inside.get(1).marker().problem("This is a second " + what + ". The first is used."));
        }
        return inside.stream().findFirst().map(Candidate::marker);
    }

    /** The place in {@code keys} of the first key that a label has, or -1 if it has none, or says anything else. */
    private static int rank(String label, List<String> keys, List<String> alsoAllowed) {
        List<String> words = List.of(LayerGuess.words(label).split(" "));
        boolean saysNoMore = words.stream()
                .allMatch(word -> Stream.of(keys, alsoAllowed, FILLERS).anyMatch(known -> known.contains(word)));
        Optional<String> firstKey = keys.stream().filter(words::contains).findFirst();
        return saysNoMore ? firstKey.map(keys::indexOf).orElse(-1) : -1;
    }

    private Marker place(Element object, LayerAttributes layer, int tile) {
        double width = object.number("width", object.has("gid") ? grid.tileWidth() : 0);
        double height = object.number("height", object.has("gid") ? grid.tileHeight() : 0);
        // A shape hangs from its top left corner. A tile stands on its bottom left, unless its tileset says otherwise.
        String anchor = object.has("gid") ? tilesets.alignmentOf(tile) : "topleft";
        double toMiddleX = width * (anchor.endsWith("left") ? 0.5 : anchor.endsWith("right") ? -0.5 : 0);
        double toMiddleY = height * (anchor.startsWith("top") ? 0.5 : anchor.startsWith("bottom") ? -0.5 : 0);
        double turn = Math.toRadians(object.number("rotation", 0));
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        double x = layer.offsetX() + object.number("x", 0) + toMiddleX * cos - toMiddleY * sin;
        double y = layer.offsetY() + object.number("y", 0) + toMiddleX * sin + toMiddleY * cos;
        double halfHeight = (Math.abs(width * sin) + Math.abs(height * cos)) / 2;
        return new Marker(
                object.file,
                object.line,
                near(Math.floor(x / grid.tileWidth())),
                near(Math.ceil((y + halfHeight) / grid.tileHeight() - SLACK) - 1),
                near(Math.floor((y - halfHeight) / grid.tileHeight())));
    }

    private static int near(double cell) {
        return (int) Math.max(-Extent.FARTHEST, Math.min(Extent.FARTHEST, cell));
    }
}
