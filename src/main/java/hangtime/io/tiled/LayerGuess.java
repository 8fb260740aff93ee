package hangtime.io.tiled;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses what each layer is for. A property settles it; then a name; then whether it shows, and how full it is. */
final class LayerGuess {
    private static final Set<String> SOLID_PROPERTIES =
            Set.of("solid", "collides", "collide", "collision", "collisions", "collidable");
    private static final Set<String> PLATFORM_PROPERTIES = Set.of("oneway", "platform", "jumpthrough", "semisolid");
    /** A layer fuller than this is a backdrop, unless something says otherwise. */
    private static final double FULL = 0.9;

    /** What a name says. The first that fits wins, so "background walls" is a backdrop. */
    private enum Hint {
        ONE_WAY("one ?way|semi ?solid|(jump|pass|drop) ?(through|thru)"),
        BACKDROP("back ?ground|backdrop|back|bg|sky|parallax|deco\\w*|detail|scenery|prop|overlay|shadow|cloud|tree"
                + "|plant|foliage|water|lava|spike|hazard|coin|item|pickup|ladder|no ?colli\\w*|non ?solid"),
        COLLISION("colli\\w+"),
        SOLID("solid|ground|wall|terrain|floor|block|brick|land|obstacle"),
        PLATFORM("platform|ledge|plank|bridge"),
        FOREGROUND("fore ?ground|front|fg"),
        NONE("(?!)");

        private final Pattern words;

        Hint(String words) {
            this.words = Pattern.compile("\\b(" + words + ")s?\\b");
        }

        static Hint of(TileLayer layer) {
            return layer.inherited().names().stream()
                    .map(LayerGuess::words)
                    .flatMap(name -> Arrays.stream(values())
                            .filter(hint -> hint.words.matcher(name).find()))
                    .findFirst()
                    .orElse(NONE);
        }
    }

    private final List<TileLayer> layers;
    private final List<Hint> hints;
    private final long cells;

    private LayerGuess(List<TileLayer> layers, long cells) {
        this.layers = layers;
        this.hints = layers.stream().map(Hint::of).toList();
        this.cells = cells;
    }

    static List<LayerUse> of(List<TileLayer> layers, long cells) {
        return new LayerGuess(layers, cells).uses();
    }

    static boolean reads(String property) {
        return SOLID_PROPERTIES.contains(property) || PLATFORM_PROPERTIES.contains(property);
    }

    /** A name as lower-case words, so that {@code PlayerStart} and {@code player_start_2} read alike. */
    static String words(String name) {
        return name.replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}]+", " ")
                .strip();
    }

    private List<LayerUse> uses() {
        boolean hasCollisionLayer = indexes().anyMatch(i -> hints.get(i) == Hint.COLLISION && isPartlyFilled(i));
        boolean hasNamedSolid = hasCollisionLayer
                || indexes()
                        .anyMatch(i -> isPartlyFilled(i)
                                && stated(i)
                                        .map(LayerUse.SOLID::equals)
                                        .orElse(hints.get(i) == Hint.SOLID && shows(i)));
        LayerUse[] uses = indexes()
                .mapToObj(i -> stated(i).orElseGet(() -> byName(i, hasCollisionLayer, hasNamedSolid)))
                .toArray(LayerUse[]::new);
        if (indexes().noneMatch(i -> uses[i] == LayerUse.SOLID)) {
            // Many games call their only ground "platforms" or "foreground".
            indexes()
                    .filter(i -> stated(i).isEmpty() && shows(i) && isPartlyFilled(i))
                    .filter(i -> hints.get(i) != Hint.BACKDROP && hints.get(i) != Hint.ONE_WAY)
                    .boxed()
                    .min(Comparator.comparing((Integer i) -> fullness(i) > FULL).thenComparing(i -> -fullness(i)))
                    .ifPresent(i -> uses[i] = LayerUse.SOLID);
        }
        return List.of(uses);
    }

    private LayerUse byName(int i, boolean hasCollisionLayer, boolean hasNamedSolid) {
        return switch (hints.get(i)) {
            case ONE_WAY -> LayerUse.PLATFORM;
            case COLLISION -> LayerUse.SOLID;
            case PLATFORM -> shows(i) ? LayerUse.PLATFORM : LayerUse.SCENERY;
            case SOLID -> solidIf(!hasCollisionLayer && fullness(i) < 1 && (shows(i) || !hasNamedSolid));
            case NONE -> solidIf(!hasNamedSolid && shows(i) && isPartlyFilled(i) && fullness(i) <= FULL);
            case BACKDROP, FOREGROUND -> LayerUse.SCENERY;
        };
    }

    private Optional<LayerUse> stated(int i) {
        Map<String, String> properties = layers.get(i).inherited().properties();
        if (PLATFORM_PROPERTIES.stream().anyMatch(name -> isYes(properties.getOrDefault(name, "")))) {
            return Optional.of(LayerUse.PLATFORM);
        }
        List<String> said = SOLID_PROPERTIES.stream()
                .filter(properties::containsKey)
                .map(name -> properties.getOrDefault(name, ""))
                .toList();
        return said.isEmpty()
                ? Optional.empty()
                : Optional.of(solidIf(said.stream().anyMatch(LayerGuess::isYes)));
    }

    private static boolean isYes(String value) {
        return Set.of("true", "1", "yes").contains(value.strip().toLowerCase(Locale.ROOT));
    }

    private static LayerUse solidIf(boolean solid) {
        return solid ? LayerUse.SOLID : LayerUse.SCENERY;
    }

    private boolean shows(int i) {
        return layers.get(i).inherited().visible();
    }

    private boolean isPartlyFilled(int i) {
        return fullness(i) > 0 && fullness(i) < 1;
    }

    private double fullness(int i) {
        return (double) layers.get(i).tiles() / cells;
    }

    private IntStream indexes() {
        return IntStream.range(0, layers.size());
    }
}
