package hangtime.io.tiled;

import java.util.ArrayList;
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
 */
record Traits(Meaning meaning, boolean stated, int rank, boolean shaped) {
    static final Traits NONE = new Traits(Meaning.NONE, false, 0, false);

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
        return new Traits(said.meaning, said.stated, said.rank, shaped || inherited.shaped);
    }

    private static Traits named(String name, boolean stated) {
        Meaning meaning = Meaning.of(name);
        return new Traits(meaning, stated, meaning.isMarker() ? meaning.rankOf(name) : 0, false);
    }

    private static Traits stated(Map<String, String> properties) {
        List<Traits> said = new ArrayList<>();
        boolean passable = false;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String name = property.getKey().replaceFirst("^(is|has|can)", "");
            String value = property.getValue().strip().toLowerCase(Locale.ROOT);
            Traits key = named(name.equals("platform") ? "one way" : name, true);
            if (NO.contains(value)) {
                passable |= key.meaning == Meaning.COLLISION || name.equals("solid");
            } else if (YES.contains(value) || value.matches("[1-9][\\d.]{0,9}")) {
                boolean counts = value.matches("true|yes")
                        || key.meaning.use() != LayerUse.SCENERY
                        || key.meaning == Meaning.LADDER;
                // A number is more often an amount, such as a chest's coins, than a yes.
                boolean amount = !YES.contains(value) && !value.equals("1") && key.meaning != Meaning.HAZARD;
                said.add(counts && !amount ? key : NONE);
            } else if (NAMING.contains(name)) {
                said.add(named(value.equals("static") ? "solid" : property.getValue(), name.equals("bodytype")));
            }
        }
        return said.stream()
                .filter(traits -> traits.meaning.use() != LayerUse.MARKED)
                .min(Comparator.comparing(Traits::meaning))
                .orElse(passable ? new Traits(Meaning.BACKDROP, true, 0, false) : NONE);
    }
}
