package hangtime.io.tiled;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the name of a layer, tile, object or property says. The order matters: the first that fits a name wins, so
 * "background walls" is a backdrop, and so does the first that a thing's properties state.
 */
enum Meaning {
    START,
    GOAL,
    BACKDROP("back ?ground|backdrop|back|bg|sky|parallax|\\w*deco|decor\\w*|scenery|overlay|no ?colli\\w*|non ?solid"
            + "|(enemy|enemies|mob|npc) ?(colli\\w*|wall|bound\\w*)"),
    MOVING("moving|mov(e)?able|elevator|lift|conveyor|falling|crumbl\\w+|pushable|dynamic|kinematic"),
    ENEMY("enemy|enemies|monster|mob|boss|npc|foe|goomba|koopa|turtle|slime|zombie|skeleton|bat|fly|flies|blob"),
    COIN_BLOCK("(coin|item|question) ?(block|box)|box ?(coin|item)"),
    HAZARD("spike|hazard|lava|acid|danger|dangerous|deadly|death|dead ?zone|kill|killer|kill ?zone|lethal|damage|hurt"
            + "|harmful|trap|saw|thorn|fire|flame|poison|toxic|don ?t ?touch"),
    CHECKPOINT("check ?point|save ?point|respawn"),
    SPRING("spring|spring ?board|trampoline|bouncer|bouncy|(jump|bounce|launch) ?pad"),
    COIN("coin|gem|diamond|fruit|cherry|cherries|ring|collect[ai]ble|pick ?up|item|treasure"),
    /** A coin, unless it is a layer of the sky. */
    STAR("star"),
    LADDER("ladder|climb|climbable|rope|vine"),
    DOOR("door|gate|portal|teleport\\w*|warp|switch|lever|button|key|lock"),
    WATER("water|swim\\w*|liquid"),
    ONE_WAY("one ?way|semi ?solid|(jump|pass|drop) ?(through|thru)"),
    SLOPE("slope|ramp"),
    COLLISION("[ck]oll?i[dsz]\\w+|blocked|blocking|impassable"),
    /** Scenery as a layer's name, though a tree among the walls is a wall. */
    ORNAMENT("detail|prop|shadow|shading|light|foliage"
            + "|(cloud|tree|plant|bush|flower)(?!s? (platform|ledge|bridge|block|wall|ground|floor))"),
    SOLID("solid|ground|wall|terrain|floor|ceiling|block|brick|land|obstacle|pipe|crate|barrier|boundary|boundaries"),
    PLATFORM("platform|ledge|plank|bridge"),
    FOREGROUND("fore ?ground|front|fg"),
    TRIGGER("trigger|sensor|camera|zone|region|waypoint"),
    NONE;

    /** Among several markers, the one with the earlier word wins. */
    private static final List<String> STARTS = List.of("start", "player", "hero", "spawn");

    private static final List<String> GOALS =
            List.of("goal", "exit", "flag", "finish", "destination", "victory", "win", "end");
    /** Words that add nothing, as in "spawn point". With any other, as in "enemy spawn", it is something else. */
    private static final String FILLERS =
            "point|position|pos|location|level|zone|area|line|main|entity|pole|door|player";

    private static final Pattern START_WORDS = madeOf(STARTS);
    private static final Pattern GOAL_WORDS = madeOf(GOALS);
    private static final int LONGEST_NAME = 100;

    private final @Nullable Pattern pattern;

    /** For one that no single word tells. */
    Meaning() {
        pattern = null;
    }

    Meaning(String words) {
        pattern = Pattern.compile("\\b(" + words + ")(e?s)?(layer|tiles?|objects?)?\\b");
    }

    /** Names match by whole words in any case, so {@code PlayerStart} and {@code player_start_2} read alike. */
    static Meaning of(String name) {
        String words = words(name);
        if (words.isEmpty()) {
            return NONE;
        }
        String joined = words.replace(" ", "");
        if (GOAL_WORDS.matcher(joined).matches() && GOALS.stream().anyMatch(joined::contains)) {
            return GOAL;
        }
        if (START_WORDS.matcher(joined).matches() && STARTS.stream().anyMatch(joined::contains)) {
            return START;
        }
        return Arrays.stream(values())
                .filter(meaning -> meaning.pattern != null
                        && meaning.pattern.matcher(words).find())
                .findFirst()
                .orElse(NONE);
    }

    /** How plainly a name says that it is this marker. Less is plainer. */
    int rankOf(String name) {
        List<String> keys = this == START ? STARTS : GOALS;
        return keys.stream()
                .filter(words(name)::contains)
                .findFirst()
                .map(keys::indexOf)
                .orElse(0);
    }

    boolean isMarker() {
        return this == START || this == GOAL;
    }

    boolean isWall() {
        return this == COLLISION || this == SOLID || this == SLOPE || this == COIN_BLOCK;
    }

    boolean isScenery() {
        return this == BACKDROP || this == ORNAMENT;
    }

    /** Whether it is something that games have and Hangtime lacks. */
    boolean isLeftOut() {
        return this == MOVING || this == ENEMY || this == LADDER || this == DOOR || this == WATER || this == TRIGGER;
    }

    /** What a thing of this meaning is in a level, or {@link LayerUse#MARKED} if it takes more to tell. */
    LayerUse use() {
        return switch (this) {
            case HAZARD -> LayerUse.SPIKES;
            case CHECKPOINT -> LayerUse.CHECKPOINTS;
            case SPRING -> LayerUse.SPRINGS;
            case COIN, STAR -> LayerUse.COINS;
            case ONE_WAY, PLATFORM -> LayerUse.PLATFORM;
            case COLLISION, SOLID, SLOPE, COIN_BLOCK -> LayerUse.SOLID;
            case ORNAMENT, FOREGROUND, NONE -> LayerUse.MARKED;
            case START, GOAL, BACKDROP, MOVING, ENEMY, LADDER, DOOR, WATER, TRIGGER -> LayerUse.SCENERY;
        };
    }

    private static Pattern madeOf(List<String> keys) {
        return Pattern.compile("((" + String.join("|", keys) + "|" + FILLERS + ")s?)+");
    }

    private static String words(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME))
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}]+", " ")
                .strip();
    }
}
