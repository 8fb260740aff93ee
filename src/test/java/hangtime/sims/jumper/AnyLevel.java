package hangtime.sims.jumper;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.sims.Any;
import hangtime.sims.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random levels of tiles, and sound jumpers of any size to play them. */
public final class AnyLevel {
    static final String EVERY_TILE = "..........###=^o*C";

    private AnyLevel() {}

    public static Settings withEverything(Random random) {
        return settings(rows(random, EVERY_TILE), random);
    }

    /** The first three columns are air, with the start at the foot of the middle one. */
    static List<String> rows(Random random, String tiles) {
        int columns = random.nextInt(2, 20);
        List<String> rows = new ArrayList<>();
        for (int row = random.nextInt(3, 14); row > 0; row--) {
            rows.add(random.ints(columns, 0, tiles.length())
                    .mapToObj(i -> tiles.substring(i, i + 1))
                    .collect(joining("", row == 1 ? ".S." : "...", "")));
        }
        return rows;
    }

    /** Half are wild, and half are a playable jump with every rule on, which gets about the level more. */
    static Settings settings(List<String> rows, Random random) {
        Settings design = random.nextBoolean()
                ? Any.settings(JumperSpec.SPEC, random)
                : Trial.settings(
                        JumperSpec.SPEC, "forgiving air-jumps=1 corner-nudge=14 wall-slide=90 wall-jump-speed=300");
        return JumperSpec.SPEC
                .apply(design, Trial.assignments(JumperSpec.SPEC, "landing=correct fault=none"))
                .with(JumperSpec.LEVEL, LevelText.read(String.join("|", rows)))
                .with(JumperSpec.BODY_WIDTH, random.nextBoolean() ? 32 : random.nextDouble(0.5, 64))
                .with(JumperSpec.BODY_HEIGHT, random.nextBoolean() ? 48 : random.nextDouble(0.5, 96));
    }
}
