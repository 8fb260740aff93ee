package hangtime.sims.jumper;

import hangtime.engine.Assignment;
import hangtime.engine.Choice;
import hangtime.engine.Control;
import hangtime.engine.Flight;
import hangtime.engine.OpenChoice;
import hangtime.engine.Parameter;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.physics.JumpDesign;
import hangtime.physics.Terrain;
import hangtime.sims.jumper.bugs.Fault;
import hangtime.sims.jumper.bugs.Landing;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Tuning;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The jumper's parameters and presets. The defaults are the {@code earth} preset. */
public final class JumperSpec {
    private static final JumpDesign EARTH = new JumpDesign(140, 0.4);
    static final JumpDesign MOON = new JumpDesign(260, 0.9);

    public static final Quantity JUMP_HEIGHT = Quantity.of(
                    "jump-height", "Jump height", Unit.LENGTH, EARTH.height(), 0.1, 10_000)
            .sliding(20, 400, 5)
            .explained("The height that a full jump is designed for. A hold or a hang adds more.");
    public static final Quantity APEX_TIME = Quantity.of(
                    "apex-time", "Time to the top", Unit.TIME, EARTH.apexTime(), 0.01, 30)
            .sliding(0.1, 1.2, 0.01)
            .explained("How long a full jump is designed to take on its way up.");
    public static final Quantity GRAVITY = Quantity.of(
                    "gravity", "Gravity", Unit.ACCELERATION, EARTH.gravity(), 0.1, 1_000_000)
            .sliding(200, 6000, 25)
            .explained("How much upward speed a rising jumper loses in each second.");
    public static final Quantity JUMP_SPEED = Quantity.of(
                    "jump-speed", "Jump speed", Unit.SPEED, EARTH.launchSpeed(), 1, 50_000)
            .sliding(100, 1500, 10)
            .explained("How fast the jumper is moving upward at take-off.");
    public static final Quantity MAX_FALL = Quantity.of("max-fall", "Top fall speed", Unit.SPEED, 900, 1, 100_000)
            .sliding(100, 2000, 10)
            .explained("The jumper never falls faster than this.");
    public static final Quantity FALL_MULTIPLIER = Quantity.of(
                    "fall-multiplier", "Fall multiplier", Unit.NONE, 1.6, 0.01, 100)
            .sliding(0.5, 4, 0.1)
            .explained("Gravity is multiplied by this on the way down. 1 is no change.");
    public static final Quantity JUMP_CUT = Quantity.of("jump-cut", "Jump cut", Unit.NONE, 0.45, 0, 1)
            .sliding(0, 1, 0.05)
            .explained("The share of upward speed that is kept when you let go. 1 is no cut.");
    public static final Quantity HOLD_TIME =
            seconds("hold-time", "Hold time").explained("How long holding jump keeps you rising at take-off speed.");
    public static final Quantity RISE_DRAG = damping("rise-drag", "Rise drag")
            .explained("How fast upward speed fades, on top of gravity's pull. 0 is off.");
    public static final Quantity HANG_SPEED = Quantity.of("hang-speed", "Hang speed", Unit.SPEED, 0, 0, 10_000)
            .sliding(0, 400, 10)
            .explained("A held jump hangs while it rises or falls slower than this. 0 is off.");
    public static final Quantity HANG_MULTIPLIER = Quantity.of(
                    "hang-multiplier", "Hang multiplier", Unit.NONE, 0.5, 0, 10)
            .sliding(0.1, 1, 0.05)
            .explained("Gravity is multiplied by this in the hang. It needs a hang speed.");
    public static final Quantity RECHARGE = seconds("recharge", "Recharge")
            .explained("How long you must wait after landing before you can jump again.");
    public static final Quantity COYOTE_TIME =
            seconds("coyote-time", "Coyote time").explained("How long after running off a ledge you can still jump.");
    public static final Quantity BUFFER_TIME = seconds("buffer-time", "Buffer time")
            .explained("How long a press that comes too early is remembered, to jump on landing.");
    public static final Quantity AIR_JUMPS = Quantity.of("air-jumps", "Air jumps", Unit.NONE, 0, 0, 1000)
            .sliding(0, 5, 1)
            .wholeNumbers()
            .explained("How many extra jumps you can make before landing. 1 is a double jump.");
    public static final Quantity AIR_JUMP_SCALE = Quantity.of("air-jump-scale", "Air jump scale", Unit.NONE, 0.8, 0, 10)
            .sliding(0.2, 1.5, 0.05)
            .explained("An air jump starts at the jump speed multiplied by this.");
    public static final Quantity RUN_SPEED = Quantity.of("run-speed", "Run speed", Unit.SPEED, 260, 0, 50_000)
            .sliding(0, 600, 10)
            .explained("The fastest that the jumper moves sideways.");
    public static final Quantity RUN_ACCEL = Quantity.of(
                    "run-accel", "Run acceleration", Unit.ACCELERATION, 0, 0, 1_000_000)
            .sliding(0, 6000, 100)
            .explained("How much running speed is gained in each second. 0 is instant.");
    public static final Quantity RUN_DRAG = damping("run-drag", "Run drag")
            .explained("How fast a run fades once you let go. It needs a run acceleration.");
    public static final Quantity FALL_DRAG =
            damping("fall-drag", "Fall drag").explained("How fast sideways speed fades while you fall. 0 is off.");
    public static final Quantity CORNER_NUDGE = Quantity.of("corner-nudge", "Corner nudge", Unit.LENGTH, 0, 0, 1000)
            .sliding(0, 16, 1)
            .explained("A rising jumper slides this far sideways to get round a corner. 0 is off.");
    public static final Quantity WALL_SLIDE = Quantity.of("wall-slide", "Wall slide", Unit.SPEED, 0, 0, 100_000)
            .sliding(0, 400, 10)
            .explained("The top fall speed while you hold towards a wall. 0 is off.");
    public static final Quantity WALL_JUMP_SPEED = Quantity.of(
                    "wall-jump-speed", "Wall jump speed", Unit.SPEED, 0, 0, 50_000)
            .sliding(0, 600, 10)
            .explained("How fast a jump off a wall pushes you away from it. 0 is off.");
    public static final Quantity WALL_JUMP_LOCK = Quantity.of(
                    "wall-jump-lock", "Wall jump lock", Unit.TIME, 0.15, 0, 10)
            .sliding(0, 0.4, 0.01)
            .explained("How long after a wall jump you cannot steer.");
    public static final Quantity SPRING_SPEED = Quantity.of("spring-speed", "Spring speed", Unit.SPEED, 1000, 0, 50_000)
            .sliding(300, 2000, 10)
            .explained("How fast a spring sends you upward.");
    public static final Quantity BODY_WIDTH = Quantity.of(
                    "body-width", "Body width", Unit.LENGTH, BodySize.USUAL.width(), 0.5, 10_000)
            .sliding(8, 64, 1)
            .explained("The width of the hitbox. A one-tile hole needs a narrower body.");
    public static final Quantity BODY_HEIGHT = Quantity.of(
                    "body-height", "Body height", Unit.LENGTH, BodySize.USUAL.height(), 0.5, 10_000)
            .sliding(8, 96, 1)
            .explained("The height of the hitbox.");
    public static final Quantity CEILING = Quantity.of(
                    "ceiling", "Ceiling", Unit.LENGTH, 540, BodySize.USUAL.height(), 100_000)
            .sliding(60, 540, 10)
            .explained("How far the ceiling is above the floor. A level of tiles ignores this.");
    public static final OpenChoice<Level> LEVEL = new OpenChoice<>(
            "level",
            "Level",
            "Where you play: on a flat floor, or starting on a ledge.",
            Level.class,
            List.<Level>of(Room.values()),
            LevelText::read,
            LevelText::write);
    public static final OpenChoice<Fault> FAULT = new OpenChoice<>(
            "fault",
            "Fault",
            "Puts one classic bug into the jumper's code, for you to watch.",
            Fault.class,
            Fault.ALL,
            Fault::parse,
            Fault::name);
    public static final Choice<Landing> LANDING = new Choice<>(
            "landing",
            "Landing",
            "Lands correctly, or with one mistake in the code, to show what breaks.",
            Landing.CORRECT);

    /** How the jump feels, beyond its height and time. All of these may change in mid-air. */
    private static final Quantity[] FEEL = {
        MAX_FALL,
        FALL_MULTIPLIER,
        JUMP_CUT,
        HOLD_TIME,
        RISE_DRAG,
        HANG_SPEED,
        HANG_MULTIPLIER,
        RECHARGE,
        COYOTE_TIME,
        BUFFER_TIME,
        AIR_JUMPS,
        AIR_JUMP_SCALE,
        RUN_SPEED,
        RUN_ACCEL,
        RUN_DRAG,
        FALL_DRAG,
        CORNER_NUDGE,
        WALL_SLIDE,
        WALL_JUMP_SPEED,
        WALL_JUMP_LOCK
    };

    public static final Spec<JumperState> SPEC = Spec.builder(
                    "jumper", "Jump", JumperSpec::model, new JumperExplainer())
            .liveParameters(JUMP_HEIGHT, APEX_TIME, GRAVITY, JUMP_SPEED)
            .liveParameters(FEEL)
            .liveParameters(SPRING_SPEED)
            .parameters(BODY_WIDTH, BODY_HEIGHT, CEILING, LEVEL, LANDING, FAULT)
            .count("coins", "Coins", state -> state.tally().coins().size(), settings -> has(Piece.COIN, settings))
            .count("deaths", "Deaths", state -> state.tally().deaths(), settings -> has(Piece.SPIKES, settings))
            .measure(
                    "jumps",
                    "number of jumps",
                    Unit.NONE,
                    run -> PressCounts.of(run.samples()).jumps())
            .measure(
                    "misses",
                    "number of misses",
                    Unit.NONE,
                    run -> PressCounts.of(run.samples()).misses())
            .measure("distance", "distance covered", Unit.LENGTH, Flight::range)
            .measure(
                    "goal-time",
                    "time to the flag",
                    Unit.TIME,
                    run -> PressCounts.goalTime(run.samples()).orElse(Double.POSITIVE_INFINITY))
            .link(JumperSpec::keepDesignWhole)
            .controls(Control.LEFT, Control.RIGHT, Control.JUMP, Control.FLIP)
            .presets(presets())
            .build();

    private JumperSpec() {}

    static Jumper model(Settings settings) {
        return settings.get(FAULT)
                .applyTo(Jumper.of(tuning(settings))
                        .swapping(settings.get(LANDING).rule()));
    }

    public static BodySize size(Settings settings) {
        return new BodySize(settings.get(BODY_WIDTH), settings.get(BODY_HEIGHT));
    }

    public static boolean has(Piece piece, Settings settings) {
        return settings.get(LEVEL) instanceof TileLevel tiles && tiles.pieces().containsKey(piece);
    }

    public static Tuning tuning(Settings settings) {
        Level level = settings.get(LEVEL);
        level.requireRoomToStart(size(settings), settings.get(CEILING));
        Terrain walls = level.walls(settings.get(CEILING));
        return tuning(settings, walls, walls.and(level.platforms()));
    }

    /** The same jump on other terrain than its level's. */
    public static Tuning tuning(Settings settings, Terrain walls, Terrain floors) {
        return new Tuning(
                settings.get(GRAVITY),
                settings.get(JUMP_SPEED),
                settings.get(MAX_FALL),
                settings.get(FALL_MULTIPLIER),
                settings.get(JUMP_CUT),
                StepClock.steps(settings.get(HOLD_TIME)),
                settings.get(RISE_DRAG),
                settings.get(HANG_SPEED),
                settings.get(HANG_MULTIPLIER),
                StepClock.steps(settings.get(RECHARGE)),
                StepClock.steps(settings.get(COYOTE_TIME)),
                StepClock.steps(settings.get(BUFFER_TIME)),
                settings.get(AIR_JUMPS).intValue(),
                settings.get(AIR_JUMP_SCALE),
                settings.get(RUN_SPEED),
                settings.get(RUN_ACCEL),
                settings.get(RUN_DRAG),
                settings.get(FALL_DRAG),
                settings.get(CORNER_NUDGE),
                settings.get(WALL_SLIDE),
                settings.get(WALL_JUMP_SPEED),
                StepClock.steps(settings.get(WALL_JUMP_LOCK)),
                settings.get(SPRING_SPEED),
                size(settings),
                settings.get(LEVEL),
                walls,
                floors);
    }

    private static List<Preset> presets() {
        return List.of(
                preset("Earth", EARTH, Map.of()),
                preset("Moon", MOON, Map.of()),
                preset("Forgiving", EARTH, Map.of(COYOTE_TIME, 0.1, BUFFER_TIME, 0.133)),
                preset(
                        "Bob",
                        JumpDesign.fromPhysics(2000, 700),
                        Map.ofEntries(
                                Map.entry(FALL_MULTIPLIER, 1.0),
                                Map.entry(JUMP_CUT, 1.0),
                                Map.entry(HOLD_TIME, 0.15),
                                Map.entry(RUN_SPEED, 400.0),
                                Map.entry(RUN_ACCEL, 2000.0),
                                Map.entry(RUN_DRAG, 6.32))),
                preset(
                        "Ninja",
                        JumpDesign.fromPhysics(960, 282),
                        Map.ofEntries(
                                Map.entry(MAX_FALL, 480.0),
                                Map.entry(FALL_MULTIPLIER, 1.0),
                                Map.entry(JUMP_CUT, 1.0),
                                Map.entry(HOLD_TIME, 0.2),
                                Map.entry(RISE_DRAG, 4.35),
                                Map.entry(RECHARGE, 0.1),
                                Map.entry(RUN_SPEED, 180.0),
                                Map.entry(RUN_ACCEL, 1200.0),
                                Map.entry(RUN_DRAG, 8.0),
                                Map.entry(FALL_DRAG, 3.0),
                                Map.entry(CEILING, 200.0))),
                preset(
                        "Celeste",
                        JumpDesign.fromPhysics(3600, 420),
                        Map.ofEntries(
                                Map.entry(MAX_FALL, 640.0),
                                Map.entry(FALL_MULTIPLIER, 1.0),
                                Map.entry(JUMP_CUT, 1.0),
                                Map.entry(HOLD_TIME, 0.2),
                                Map.entry(HANG_SPEED, 160.0),
                                Map.entry(COYOTE_TIME, 0.1),
                                Map.entry(BUFFER_TIME, 0.08),
                                Map.entry(RUN_SPEED, 360.0),
                                Map.entry(RUN_ACCEL, 4000.0),
                                Map.entry(RUN_DRAG, 20.0))));
    }

    /** A preset sets the design, the feel and the ceiling, whether to a value of its own or to the default. */
    private static Preset preset(String label, JumpDesign design, Map<Quantity, Double> differences) {
        List<Assignment<?>> values = new ArrayList<>();
        values.add(Assignment.of(JUMP_HEIGHT, design.height()));
        values.add(Assignment.of(APEX_TIME, design.apexTime()));
        Stream.concat(Stream.of(FEEL), Stream.of(CEILING))
                .forEach(quantity -> values.add(
                        Assignment.of(quantity, differences.getOrDefault(quantity, quantity.defaultValue()))));
        return new Preset(label.toLowerCase(Locale.ROOT), label, List.copyOf(values));
    }

    /** Height and time, and gravity and jump speed, are one design seen from two sides. */
    public static Settings keepDesignWhole(Settings settings, Parameter<?> changed) {
        if (changed.equals(JUMP_HEIGHT) || changed.equals(APEX_TIME)) {
            JumpDesign design = new JumpDesign(settings.get(JUMP_HEIGHT), settings.get(APEX_TIME));
            return settings.with(GRAVITY, design.gravity()).with(JUMP_SPEED, design.launchSpeed());
        }
        if (changed.equals(GRAVITY) || changed.equals(JUMP_SPEED)) {
            JumpDesign design = JumpDesign.fromPhysics(settings.get(GRAVITY), settings.get(JUMP_SPEED));
            return settings.with(JUMP_HEIGHT, design.height()).with(APEX_TIME, design.apexTime());
        }
        return settings;
    }

    private static Quantity seconds(String name, String label) {
        return Quantity.of(name, label, Unit.TIME, 0, 0, 10).sliding(0, 0.4, 0.01);
    }

    private static Quantity damping(String name, String label) {
        return Quantity.of(name, label, Unit.RATE, 0, 0, 1000).sliding(0, 25, 0.25);
    }
}
