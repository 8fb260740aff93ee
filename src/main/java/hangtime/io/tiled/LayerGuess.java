package hangtime.io.tiled;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Guesses what each layer is for. A property settles it; then a name; then what is in it, and how full it is. */
final class LayerGuess {
    /** How good the grounds for a use are. */
    enum Reason {
        /** The map says so, or leaves no choice. */
        PLAIN,
        /** Most games do so. */
        CUSTOM,
        /** It had to be something. */
        DEFAULT
    }

    record Guess(LayerUse use, Reason reason) {}

    /** Where a map keeps its walls. The first that it has is taken. */
    private enum Walls {
        COLLISION_LAYER,
        NAMED_LAYERS,
        SHAPES,
        UNSAID
    }

    /** A layer fuller than this is a backdrop, unless something says otherwise. */
    private static final double FULL = 0.9;
    /** Fewer nameless shapes than this may well be a trigger or the camera's bounds. */
    private static final int SHAPES_OF_A_LEVEL = 3;

    /** More stars than this are the sky's. */
    private static final double STARRY = 0.05;

    private final List<MapLayer> layers;
    private final Grid grid;
    private final Walls walls;

    private LayerGuess(List<MapLayer> layers, Grid grid) {
        this.layers = layers;
        this.grid = grid;
        if (any(this::isCollisionLayer)) {
            walls = Walls.COLLISION_LAYER;
        } else if (any(layer -> isNamedSolid(layer) && spansTheMap(layer))) {
            walls = Walls.NAMED_LAYERS;
        } else {
            walls = any(this::isShapesOfALevel) ? Walls.SHAPES : Walls.UNSAID;
        }
    }

    static List<Guess> of(List<MapLayer> layers, Grid grid) {
        return new LayerGuess(layers, grid).guesses();
    }

    private List<Guess> guesses() {
        Guess[] guesses = layers.stream().map(this::guess).toArray(Guess[]::new);
        IntPredicate givesWalls = i -> count(layers.get(i), traits -> guesses[i].use.of(traits) == LayerUse.SOLID) > 0;
        if (indexes().filter(givesWalls).noneMatch(i -> spansTheMap(layers.get(i)))) {
            // Many games call their only ground "platforms" or "foreground", and a few "background".
            indexes()
                    .filter(i -> mayBeTheGround(layers.get(i)))
                    .boxed()
                    .min(Comparator.comparing(
                                    (Integer i) -> layers.get(i).meaning().isScenery())
                            .thenComparing(i -> fullness(layers.get(i)) > FULL)
                            .thenComparing(i -> -fullness(layers.get(i))))
                    .filter(i -> !givesWalls.test(i) || guesses[i].use == LayerUse.MARKED)
                    .ifPresent(i -> guesses[i] = solid(layers.get(i), Reason.DEFAULT));
        }
        // A level needs walls, so the only layer to give any is very likely right.
        int[] walled = indexes().filter(givesWalls).toArray();
        if (walled.length == 1 && guesses[walled[0]].equals(new Guess(LayerUse.SOLID, Reason.DEFAULT))) {
            boolean alone = layers.stream().filter(layer -> fullness(layer) > 0).count() == 1;
            guesses[walled[0]] = new Guess(LayerUse.SOLID, alone ? Reason.PLAIN : Reason.CUSTOM);
        }
        return List.of(guesses);
    }

    private Guess guess(MapLayer layer) {
        Meaning meaning = layer.meaning();
        if (meaning == Meaning.STAR && !isStated(layer) && fullness(layer) > 0) {
            return new Guess(fullness(layer) > STARRY ? LayerUse.SCENERY : LayerUse.COINS, Reason.CUSTOM);
        } else if (isStated(layer)
                || meaning.use().piece().isPresent()
                || meaning == Meaning.ONE_WAY
                || meaning == Meaning.COLLISION) {
            return new Guess(meaning.use(), Reason.PLAIN);
        } else if (meaning.isScenery() || meaning == Meaning.MOVING) {
            return new Guess(LayerUse.SCENERY, Reason.PLAIN);
        } else if (walls == Walls.SHAPES && isShapesOfALevel(layer)) {
            return solid(layer, Reason.CUSTOM);
        } else if (meaning == Meaning.PLATFORM) {
            return new Guess(isInUse(layer) ? LayerUse.PLATFORM : LayerUse.SCENERY, Reason.PLAIN);
        } else if (meaning.isWall() && (layer.holdsObjects() || isWallOfTiles(layer))) {
            return solid(layer, Reason.PLAIN);
        } else if (meaning == Meaning.NONE && isGroundByDefault(layer)) {
            return solid(layer, Reason.DEFAULT);
        }
        return whatIsLeft(layer);
    }

    /** A layer that is not ground is scenery, but for those of its things that say otherwise. */
    private Guess whatIsLeft(MapLayer layer) {
        Meaning meaning = layer.meaning();
        // Tiles that collide elsewhere are mere ornaments in a foreground, or beside a collision layer.
        boolean mayCollide = (meaning == Meaning.NONE || meaning.isMarker())
                && (layer.holdsObjects() || walls != Walls.COLLISION_LAYER);
        boolean marked = layer.things().stream()
                .map(thing -> LayerUse.MARKED.of(thing.traits()))
                .anyMatch(use -> use.piece().isPresent() || (mayCollide && use.isGround()));
        LayerUse use = marked && isInUse(layer) ? LayerUse.MARKED : LayerUse.SCENERY;
        // Objects, and what is hidden or left out, have notes of their own.
        boolean noted = layer.holdsObjects() || !isInUse(layer) || meaning.isLeftOut() || meaning.isMarker();
        boolean eachSays = (mayCollide && marksItsWalls(layer))
                || count(
                                layer,
                                traits -> traits.meaning() == Meaning.NONE
                                        || traits.meaning().use().isGround())
                        == 0;
        if (noted || eachSays) {
            return new Guess(use, Reason.PLAIN);
        }
        return new Guess(use, meaning == Meaning.FOREGROUND || fullness(layer) > FULL ? Reason.CUSTOM : Reason.DEFAULT);
    }

    private Guess solid(MapLayer layer, Reason reason) {
        if (marksItsWalls(layer)) {
            return new Guess(LayerUse.MARKED, Reason.PLAIN);
        }
        boolean overruled = !layer.holdsObjects() && count(layer, Traits::isStatedWall) > 0;
        return new Guess(LayerUse.SOLID, overruled ? Reason.DEFAULT : reason);
    }

    private boolean isCollisionLayer(MapLayer layer) {
        return layer.meaning() == Meaning.COLLISION
                && !isStated(layer)
                && (layer.holdsObjects() ? spansTheMap(layer) : leavesAir(layer));
    }

    private boolean isWallOfTiles(MapLayer layer) {
        return walls != Walls.COLLISION_LAYER && leavesAir(layer) && (isInUse(layer) || walls != Walls.NAMED_LAYERS);
    }

    private boolean isGroundByDefault(MapLayer layer) {
        return walls == Walls.UNSAID && isInUse(layer) && fullness(layer) > 0 && fullness(layer) <= FULL;
    }

    private boolean mayBeTheGround(MapLayer layer) {
        Meaning meaning = layer.meaning();
        if (isStated(layer) || layer.holdsObjects() || !isInUse(layer) || walls == Walls.COLLISION_LAYER) {
            return false;
        } else if (meaning.isScenery()) {
            return marksItsWalls(layer);
        }
        return (meaning.use() == LayerUse.MARKED || meaning == Meaning.PLATFORM || meaning.isWall())
                && leavesAir(layer);
    }

    /** Where no layer is named as solid, objects that span the map are its walls, and its tiles are their art. */
    private boolean isShapesOfALevel(MapLayer layer) {
        long plain = plainShapes(layer);
        return layer.holdsObjects()
                && spansTheMap(layer)
                && (layer.meaning() == Meaning.PLATFORM
                        || (layer.meaning() == Meaning.NONE
                                && plain >= SHAPES_OF_A_LEVEL
                                && 2 * plain > layer.count()));
    }

    private static boolean isNamedSolid(MapLayer layer) {
        return layer.meaning().isWall()
                ? isStated(layer) || isInUse(layer)
                : layer.holdsObjects()
                        && layer.meaning() == Meaning.NONE
                        && 2 * count(layer, traits -> traits.meaning().isWall()) > layer.count();
    }

    /** Whether it could be all of a level's ground, as three crates could not: it lies along half of the map. */
    private boolean spansTheMap(MapLayer layer) {
        if (layer instanceof TileLayer tiles) {
            return leavesAir(layer) && 2 * tiles.columnsUsed() >= grid.extent().columns();
        }
        double span = ((ObjectLayer) layer)
                .things().stream()
                        .map(object -> object.outline().bounds())
                        .mapToDouble(box -> box.right() - box.left())
                        .sum();
        return 2 * span >= (double) grid.extent().columns() * grid.tileWidth();
    }

    private boolean leavesAir(MapLayer layer) {
        return layer.count() > 0 && (fullness(layer) < 1 || marksItsWalls(layer));
    }

    /**
     * A game that marks which tiles collide lets the player through the others. Some shape only their odd tiles, and
     * some mark only a few in a layer that is called ground.
     */
    private boolean marksItsWalls(MapLayer layer) {
        long stated = count(layer, Traits::isStatedWall);
        boolean few = !layer.holdsObjects()
                && layer.meaning().isWall()
                && 2 * stated < Math.min(layer.count(), grid.extent().columns());
        return plainShapes(layer) == 0 && ((stated > 0 && !few) || 2 * count(layer, Traits::shaped) > layer.count());
    }

    private static long plainShapes(MapLayer layer) {
        return layer.things().stream()
                .filter(thing -> thing instanceof MapObject object
                        && object.tile().isEmpty()
                        && !object.outline().isPoint())
                .filter(thing -> thing.traits().meaning() == Meaning.NONE)
                .count();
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
    private static boolean isInUse(MapLayer layer) {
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
