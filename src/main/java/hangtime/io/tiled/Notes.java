package hangtime.io.tiled;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a map has that plays otherwise here than in its own game: one note for each kind in each layer. */
final class Notes {
    /** The slots are the layer's name, how many tiles or objects there are, and the furthest that one was moved. */
    enum Kind {
        SLOPES("Layer %s has slopes or curves (%s). They are square steps here, which must be jumped."),
        MOVING("Layer %s has moving things (%s). They are left out, so a way that needs them is not found."),
        LADDERS("Layer %s has ladders or ropes (%s). They cannot be climbed here."),
        WATER("Layer %s has water (%s). The jumper falls through it as through air."),
        DOORS("Layer %s has doors, keys or switches (%s). They neither block the way nor lead anywhere."),
        HIDDEN("Layer %s is hidden, so its tiles (%s) are left out. Show it if they belong to the level."),
        ROUNDED("Layer %s has walls that lie off the grid (%s). Their edges are moved by up to %s px."),
        TURNED_HAZARDS("Layer %s has hazards on walls or ceilings (%s). Each fills the lower half of its tile here."),
        BURIED("Layer %s has pieces inside walls (%s). What a wall covers is left out."),
        IDLE_PIECES("Layer %s is scenery, so its hazards and other pieces (%s) do nothing."),
        UNKNOWN("Layer %s has objects of no known kind (%s). They do nothing here."),
        UNKNOWN_TILES("Layer %s has tiles of no known class (%s). They do nothing here."),
        UNKNOWN_GROUND("Layer %s has tiles of no known class (%s). They are plain ground here."),
        COIN_BLOCKS("Layer %s has blocks that hold coins (%s). They are plain walls here."),
        ENEMIES("Layer %s has enemies (%s). They are left out.");

        private final String wording;

        Kind(String wording) {
            this.wording = wording;
        }

        /** The others hardly bear on where a jump can go. */
        boolean castsDoubt() {
            return this != UNKNOWN_GROUND && this != COIN_BLOCKS && this != ENEMIES;
        }
    }

    private record Subject(Kind kind, String layer) {}

    private record Found(int line, long count, double moved) {}

    private static final int MOST = 100;

    private final Map<Subject, Found> found = new LinkedHashMap<>();
    private final MapReader.Contents map;
    private final CellSize size;

    Notes(MapReader.Contents map, List<LayerUse> uses, CellSize size) {
        this.map = map;
        this.size = size;
        for (int i = 0; i < uses.size(); i++) {
            MapLayer layer = map.layers().get(i);
            // In a layer called "spawns" the nameless things are the starts, unless one is called so itself.
            boolean marks = layer.meaning().isMarker()
                    && layer.things().stream().noneMatch(thing -> thing.traits().meaning() == layer.meaning());
            for (MapLayer.Thing thing : layer.things()) {
                LayerUse use = uses.get(i).of(thing.traits());
                double moved = moved(layer, thing, use);
                Found here = new Found(thing.line(), thing.count(), moved);
                (use.isGround() ? groundKind(layer, thing, moved) : kindOf(layer, uses.get(i), thing, marks))
                        .ifPresent(kind -> add(kind, layer, here));
            }
        }
    }

    /** For what shows only once a tile or an object is placed. */
    void add(Kind kind, MapLayer layer, int line) {
        add(kind, layer, new Found(line, 1, 0));
    }

    private void add(Kind kind, MapLayer layer, Found more) {
        found.merge(
                new Subject(kind, layer.name()),
                more,
                (first, next) ->
                        new Found(first.line(), first.count() + next.count(), Math.max(first.moved(), next.moved())));
    }

    /** Those that matter most to a route come first. Each is at the line of its first object, or of its tile layer. */
    List<MapProblem> list() {
        return found.entrySet().stream()
                .sorted(Comparator.comparing(note -> note.getKey().kind()))
                .limit(MOST)
                .map(note -> worded(note.getKey(), note.getValue()))
                .toList();
    }

    private MapProblem worded(Subject subject, Found all) {
        String words = subject.kind().wording.formatted(Element.quoted(subject.layer()), all.count(), (long)
                Math.ceil(all.moved()));
        MapProblem note = new MapProblem(map.file(), all.line(), words);
        return subject.kind().castsDoubt() ? note.asDoubt() : note;
    }

    private Optional<Kind> kindOf(MapLayer layer, LayerUse layerUse, MapLayer.Thing thing, boolean marks) {
        Meaning own = thing.traits().meaning();
        if (layerUse.of(thing.traits()) != LayerUse.SCENERY || own.isMarker() || (own == Meaning.NONE && marks)) {
            return Optional.empty();
        } else if (own.use().piece().isPresent() && !layer.meaning().isLeftOut()) {
            return Optional.of(Kind.IDLE_PIECES);
        } else if (layerUse == LayerUse.MARKED
                && !layer.holdsObjects()
                && thing.traits().hasUnknownClass()) {
            return Optional.of(Kind.UNKNOWN_TILES);
        } else if (layer.meaning().isScenery()) {
            return Optional.empty();
        }
        if (!layer.holdsObjects()
                && !layer.inherited().visible()
                && layer.meaning().use().isGround()) {
            return Optional.of(Kind.HIDDEN);
        }
        boolean unknown = layer.holdsObjects() && !own.isScenery() && own.use() != LayerUse.SOLID;
        return switch (layer.meaning().isLeftOut() ? layer.meaning() : own) {
            case MOVING -> Optional.of(Kind.MOVING);
            case LADDER -> Optional.of(Kind.LADDERS);
            case ENEMY -> Optional.of(Kind.ENEMIES);
            case WATER -> Optional.of(Kind.WATER);
            case DOOR -> Optional.of(Kind.DOORS);
            default ->
                Optional.of(Kind.UNKNOWN)
                        .filter(any -> unknown && !layer.meaning().isWall());
        };
    }

    private Optional<Kind> groundKind(MapLayer layer, MapLayer.Thing thing, double moved) {
        Grid grid = map.grid();
        // A rounded corner slants a little, and is no slope.
        if (thing.traits().meaning() == Meaning.SLOPE
                || (layer.meaning() == Meaning.SLOPE && thing.outlines().isEmpty())
                || thing.outlines().stream().anyMatch(shape -> shape.slant() > grid.tileHeight() / 3.0)) {
            return Optional.of(Kind.SLOPES);
        } else if (thing instanceof MapObject object && object.outline().isPoint()) {
            // Among walls it is a slip of the mouse, but elsewhere it may be where the game puts a platform.
            return Optional.of(Kind.UNKNOWN).filter(any -> !layer.meaning().isWall());
        }
        if (moved > Math.max(1, grid.tileHeight() / 16.0)) {
            return Optional.of(Kind.ROUNDED);
        } else if (thing.traits().meaning() == Meaning.COIN_BLOCK) {
            return Optional.of(Kind.COIN_BLOCKS);
        }
        return Optional.of(Kind.UNKNOWN_GROUND)
                .filter(any -> !layer.holdsObjects() && thing.traits().hasUnknownClass());
    }

    /** A tile layer's offset moves its walls by whole tiles. */
    private double moved(MapLayer layer, MapLayer.Thing thing, LayerUse use) {
        Grid grid = map.grid();
        double offset = Math.max(
                Math.abs(Math.IEEEremainder(layer.inherited().offsetX(), grid.tileWidth())),
                Math.abs(Math.IEEEremainder(layer.inherited().offsetY(), grid.tileHeight())));
        return size.moves(thing, use, grid) + (layer.holdsObjects() ? 0 : offset);
    }
}
