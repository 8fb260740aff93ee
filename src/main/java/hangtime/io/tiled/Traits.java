package hangtime.io.tiled;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * What a layer, tile or object says about itself.
 *
 * @param stated whether a property says so, and not only a name
 * @param rank for a start or a goal, less if it says so more plainly
 * @param shaped whether it is a tile that has collision shapes
 * @param classed whether it is a tile that was given a class
 */
record Traits(Meaning meaning, boolean stated, int rank, boolean shaped, boolean classed) {
    static final Traits NONE = new Traits(Meaning.NONE, false, 0, false, false);

    /** Properties whose value is a name, as in {@code type: spike}. */
    private static final Set<String> NAMING =
            Set.of("type", "kind", "class", "tag", "name", "tiletype", "bodytype", "collisiontype", "collision");

    /** Old maps mark a tile with a property that has no value at all. */
    private static final Set<String> YES = Set.of("true", "yes", "");

    private static final Set<String> NO = Set.of("false", "no", "none", "0");

    /** The first of the names that means anything is taken, unless the properties say more. */
    static Traits of(List<String> names, Map<String, String> properties) {
        Traits named = names.stream()
                .map(name -> named(name, false))
                .filter(traits -> traits.meaning != Meaning.NONE)
                .findFirst()
                .orElse(NONE);
        Traits stated = stated(properties);
        // Games mark a spike or a ladder as colliding, so that they hear of the touch.
        boolean namedMore = named.meaning.use().piece().isPresent()
                || named.meaning.isMarker()
                || named.meaning.isLeftOut()
                || (stated.meaning.isWall() && (named.meaning == Meaning.ONE_WAY || named.meaning == Meaning.SLOPE));
        return namedMore || stated.meaning == Meaning.NONE ? named : stated;
    }

    /** These, or else those that it has from its tile or its group. */
    Traits or(Traits inherited) {
        Traits said = meaning == Meaning.NONE ? inherited : this;
        return new Traits(said.meaning, said.stated, said.rank, shaped || inherited.shaped, classed);
    }

    Traits ofTile(boolean hasShapes, boolean hasClass) {
        return new Traits(meaning, stated, rank, hasShapes, hasClass);
    }

    boolean hasUnknownClass() {
        return classed && meaning == Meaning.NONE;
    }

    boolean isStatedWall() {
        return stated && meaning.isWall();
    }

    private static Traits named(String name, boolean stated) {
        Meaning meaning = Meaning.of(name);
        return new Traits(meaning, stated, meaning.isMarker() ? meaning.rankOf(name) : 0, false, false);
    }

    private static Traits stated(Map<String, String> properties) {
        List<Traits> said = properties.entrySet().stream()
                .map(property -> statedBy(keyOf(property), property.getValue()))
                .filter(traits -> traits.meaning.use() != LayerUse.MARKED)
                .sorted(Comparator.comparing(Traits::meaning))
                .toList();
        if (said.isEmpty()) {
            return properties.entrySet().stream().anyMatch(Traits::saysPassable) ? named("backdrop", true) : NONE;
        }
        boolean holdsACoin =
                said.get(0).meaning.use() == LayerUse.COINS && said.stream().anyMatch(Traits::isStatedWall);
        return holdsACoin ? named("coin block", true) : said.get(0);
    }

    private static Traits statedBy(String name, String value) {
        Traits key = named(name.equals("platform") ? "one way" : name, true);
        String word = plain(value);
        if (YES.contains(word) || word.matches("[1-9][\\d.]{0,9}")) {
            return isYes(word, key.meaning) ? key : NONE;
        }
        return NAMING.contains(name) ? named(word.equals("static") ? "solid" : value, name.equals("bodytype")) : NONE;
    }

    /** A number is more often an amount, such as a chest's coins or a door's id, than a yes. Any damage is deadly. */
    private static boolean isYes(String value, Meaning key) {
        if (value.matches("true|yes") || key == Meaning.HAZARD) {
            return true;
        }
        return value.matches("1?") && (key.use() != LayerUse.SCENERY || key == Meaning.LADDER);
    }

    private static boolean saysPassable(Map.Entry<String, String> property) {
        return NO.contains(plain(property.getValue()))
                && (Meaning.of(keyOf(property)) == Meaning.COLLISION
                        || keyOf(property).equals("solid"));
    }

    private static String keyOf(Map.Entry<String, String> property) {
        return property.getKey().replaceFirst("^(is|has|can)", "");
    }

    private static String plain(String value) {
        return value.strip().toLowerCase(Locale.ROOT);
    }
}
