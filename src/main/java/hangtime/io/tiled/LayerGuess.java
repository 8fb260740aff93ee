package hangtime.io.tiled;

import hangtime.physics.Box;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Guesses what each layer is for. A property settles it; then a name; then what is in it, and how full it is. */
final class LayerGuess {
    /** A layer fuller than this is a backdrop, unless something says otherwise. */
    private static final double FULL = 0.9;
    /** Fewer nameless shapes than this may well be a trigger or the camera's bounds. */
    private static final int SHAPES_OF_A_LEVEL = 3;

    private final List<MapLayer> layers;
    private final Grid grid;
    private final boolean hasCollisionLayer;
    private final boolean hasNamedSolid;
    private final boolean hasDrawnWalls;

    private LayerGuess(List<MapLayer> layers, Grid grid) {
        this.layers = layers;
        this.grid = grid;
        hasCollisionLayer = any(layer -> layer.meaning() == Meaning.COLLISION && !isStated(layer) && isMain(layer));
        hasNamedSolid = hasCollisionLayer || any(layer -> isNamedSolid(layer) && isMain(layer));
        hasDrawnWalls = any(this::isDrawnWalls);
    }

    static List<LayerUse> of(List<MapLayer> layers, Grid grid) {
        return new LayerGuess(layers, grid).uses();
    }

    private List<LayerUse> uses() {
        LayerUse[] uses = layers.stream().map(this::use).toArray(LayerUse[]::new);
        if (indexes().noneMatch(i -> isMain(layers.get(i)) && givesWalls(layers.get(i), uses[i]))) {
            // Many games call their only ground "platforms" or "foreground", and a few "background".
            indexes()
                    .filter(i -> mayBeTheGround(layers.get(i)))
                    .boxed()
                    .min(Comparator.comparing(
                                    (Integer i) -> layers.get(i).meaning().isScenery())
                            .thenComparing(i -> fullness(layers.get(i)) > FULL)
                            .thenComparing(i -> -fullness(layers.get(i))))
                    .ifPresent(i -> uses[i] = solid(layers.get(i)));
        }
        return List.of(uses);
    }

    private LayerUse use(MapLayer layer) {
        Meaning meaning = layer.meaning();
        if (isStated(layer)
                || meaning.use().piece().isPresent()
                || meaning == Meaning.ONE_WAY
                || meaning == Meaning.COLLISION) {
            return meaning.use();
        } else if (meaning.isScenery() || meaning == Meaning.MOVING) {
            return LayerUse.SCENERY;
        } else if (isDrawnWalls(layer)) {
            return solid(layer);
        } else if (meaning == Meaning.PLATFORM) {
            return counts(layer) ? LayerUse.PLATFORM : LayerUse.SCENERY;
        } else if (meaning.isWall() && (layer.holdsObjects() || isWallOfTiles(layer))) {
            return solid(layer);
        } else if (meaning == Meaning.NONE && isGroundByDefault(layer)) {
            return solid(layer);
        }
        // Tiles that collide elsewhere are mere ornaments in a foreground, or beside a collision layer.
        boolean mayCollide = meaning == Meaning.NONE && (layer.holdsObjects() || !hasCollisionLayer);
        boolean marked = layer.things().stream()
                .map(thing -> LayerUse.MARKED.of(thing.traits()))
                .anyMatch(use -> use.piece().isPresent() || (mayCollide && use.isGround()));
        return marked && counts(layer) ? LayerUse.MARKED : LayerUse.SCENERY;
    }

    private boolean isWallOfTiles(MapLayer layer) {
        return !hasCollisionLayer && (fullness(layer) < 1 || marksItsWalls(layer)) && (counts(layer) || !hasNamedSolid);
    }

    private boolean isGroundByDefault(MapLayer layer) {
        return !hasNamedSolid && !hasDrawnWalls && counts(layer) && fullness(layer) > 0 && fullness(layer) <= FULL;
    }

    private boolean mayBeTheGround(MapLayer layer) {
        Meaning meaning = layer.meaning();
        if (isStated(layer) || layer.holdsObjects() || !counts(layer)) {
            return false;
        } else if (meaning.isScenery()) {
            return marksItsWalls(layer);
        }
        return (meaning.use() == LayerUse.MARKED || meaning == Meaning.PLATFORM || meaning.isWall()) && isMain(layer);
    }

    /** Where no layer is named as solid, objects that span the map are its walls, and its tiles are their art. */
    private boolean isDrawnWalls(MapLayer layer) {
        if (hasNamedSolid || !(layer instanceof ObjectLayer objects) || !isMain(layer)) {
            return false;
        }
        long plain = objects.things().stream()
                .filter(object -> object.tile().isEmpty() && !object.outline().isPoint())
                .filter(object -> object.traits().meaning() == Meaning.NONE)
                .count();
        return layer.meaning() == Meaning.PLATFORM
                || (layer.meaning() == Meaning.NONE && plain >= SHAPES_OF_A_LEVEL && 2 * plain > layer.count());
    }

    private static boolean isNamedSolid(MapLayer layer) {
        return layer.meaning().isWall()
                ? isStated(layer) || counts(layer)
                : layer.holdsObjects()
                        && layer.meaning() == Meaning.NONE
                        && 2 * count(layer, traits -> traits.meaning().isWall()) > layer.count();
    }

    /** Whether it could be all of a level's ground: tiles that leave some air, or objects that span half of the map. */
    private boolean isMain(MapLayer layer) {
        if (!(layer instanceof ObjectLayer objects)) {
            return fullness(layer) > 0 && (fullness(layer) < 1 || marksItsWalls(layer));
        }
        double span = 0;
        for (MapObject object : objects.things()) {
            Box box = object.outline().bounds();
            span += box.right() - box.left();
        }
        return 2 * span >= (double) grid.extent().columns() * grid.tileWidth();
    }

    private static boolean givesWalls(MapLayer layer, LayerUse use) {
        return count(layer, traits -> use.of(traits) == LayerUse.SOLID) > 0;
    }

    private static LayerUse solid(MapLayer layer) {
        return marksItsWalls(layer) ? LayerUse.MARKED : LayerUse.SOLID;
    }

    /** A game that marks which tiles collide lets the player through the others. Some shape only their odd tiles. */
    private static boolean marksItsWalls(MapLayer layer) {
        boolean shapes = layer instanceof ObjectLayer objects
                && objects.things().stream()
                        .anyMatch(object -> object.tile().isEmpty()
                                && !object.outline().isPoint()
                                && object.traits().meaning() == Meaning.NONE);
        return !shapes
                && (count(layer, traits -> traits.stated() && traits.meaning().isWall()) > 0
                        || 2 * count(layer, Traits::shaped) > layer.count());
    }

    private static long count(MapLayer layer, Predicate<Traits> test) {
        return layer.things().stream()
                .filter(thing -> test.test(thing.traits()))
                .mapToLong(MapLayer.Thing::count)
                .sum();
    }

    private static boolean isStated(MapLayer layer) {
        return layer.inherited().traits().stated();
    }

    /** Objects are often hidden just to see the art, but hidden tiles are usually a draft. */
    private static boolean counts(MapLayer layer) {
        return layer.holdsObjects() || layer.inherited().visible();
    }

    private double fullness(MapLayer layer) {
        return layer.holdsObjects() ? 0 : (double) layer.count() / grid.extent().cells();
    }

    private boolean any(Predicate<MapLayer> test) {
        return layers.stream().anyMatch(test);
    }

    private IntStream indexes() {
        return IntStream.range(0, layers.size());
    }
}
