package hangtime.studio.export;

import static hangtime.sims.jumper.JumperSpec.SPEC;

import hangtime.engine.Assignment;
import hangtime.engine.Settings;
import hangtime.game.Game;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Designs to export. */
final class Designs {
    static final String AWKWARD_NAME = "Zoë's \"跳\" 🎮 C:\\users\\u0022 */ {{name}} <&>?\\";

    private Designs() {}

    static Game game(String words) {
        return Game.of("My jump", of(words));
    }

    /** A preset's name, and then any number of {@code KEY=VALUE}, with spaces between. */
    static Settings of(String words) {
        List<String> parts = List.of(words.split(" "));
        List<Assignment<?>> assignments =
                new ArrayList<>(SPEC.preset(parts.get(0)).assignments());
        parts.stream().skip(1).forEach(set -> assignments.add(Assignment.restore(SPEC, set)));
        return SPEC.apply(Settings.DEFAULTS, assignments);
    }

    /** Each optional rule is in or out on the toss of a coin. */
    static Settings random(long seed) {
        Random random = new Random(seed * 7919);
        StringBuilder words = new StringBuilder("earth jump-cut=1 fall-multiplier=1");
        List<Range> always = random.nextBoolean()
                ? List.of(new Range("jump-height", 40, 300), new Range("apex-time", 0.15, 0.7))
                : List.of(new Range("gravity", 600, 4000), new Range("jump-speed", 300, 900));
        always.forEach(range -> words.append(range.pick(random)));
        for (Range range : List.of(
                new Range("max-fall", 200, 2000),
                new Range("fall-multiplier", 0.5, 3),
                new Range("jump-cut", 0, 1),
                new Range("hold-time", 0, 0.3),
                new Range("rise-drag", 0, 6),
                new Range("hang-speed", 20, 300),
                new Range("hang-multiplier", 0, 1),
                new Range("recharge", 0, 0.2),
                new Range("coyote-time", 0, 0.3),
                new Range("buffer-time", 0, 0.3),
                new Range("air-jump-scale", 0.3, 1.4),
                new Range("run-speed", 100, 700),
                new Range("run-accel", 500, 5000),
                new Range("run-drag", 1, 20),
                new Range("fall-drag", 0, 5),
                new Range("corner-nudge", 2, 30),
                new Range("wall-slide", 30, 300),
                new Range("wall-jump-speed", 100, 500),
                new Range("wall-jump-lock", 0, 0.3),
                new Range("spring-speed", 200, 1400),
                new Range("body-width", 8, 40),
                new Range("body-height", 8, 32))) {
            words.append(random.nextBoolean() ? range.pick(random) : "");
        }
        words.append(random.nextBoolean() ? " air-jumps=" + (1 + random.nextInt(3)) : "");
        return seed % 8 == 0
                ? of(words + " level=ledge ceiling=" + (260 + random.nextInt(300)))
                : of(words.toString()).with(JumperSpec.LEVEL, level(random));
    }

    /** Scattered tiles of an odd size and pieces, some of which share a cell, with a start that is often in mid-air. */
    static TileLevel level(Random random) {
        int columns = 30;
        int rows = 16;
        double width = 16 + random.nextInt(30);
        double height = 16 + random.nextInt(30);
        boolean withPlatforms = random.nextInt(4) > 0;
        BitSet solids = new BitSet();
        BitSet platforms = new BitSet();
        Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
        TileGrid.Cell start = new TileGrid.Cell(15, 8);
        for (int cell = 0; cell < columns * rows; cell++) {
            boolean nearStart = Math.abs(cell % columns - start.column()) < 3 && Math.abs(cell / columns - 7) < 2;
            solids.set(cell, !nearStart && random.nextInt(14) == 0);
            platforms.set(cell, withPlatforms && random.nextInt(10) == 0);
            for (Piece piece : Piece.values()) {
                int rarity = piece == Piece.SPIKES ? 60 : 15;
                pieces.computeIfAbsent(piece, any -> new BitSet()).set(cell, !nearStart && random.nextInt(rarity) == 0);
            }
        }
        return new TileLevel(
                new TileGrid(columns, rows, width, height, height, solids),
                new TileGrid(columns, rows, width, height, TileLevel.PLATFORM_THICKNESS, platforms),
                start,
                random.nextBoolean() ? Optional.of(new TileGrid.Cell(17, 9)) : Optional.empty(),
                pieces,
                Optional.empty());
    }

    private record Range(String name, double least, double most) {
        String pick(Random random) {
            return " " + name + "=" + Math.round(random.nextDouble(least, most) * 100) / 100.0;
        }
    }
}
