package hangtime.sims.gameloop;

import hangtime.engine.Assignment;
import hangtime.engine.Buttons;
import hangtime.engine.Choice;
import hangtime.engine.Model;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.text.Unit;
import java.util.List;

/**
 * A game that turns frames into steps. To keep the two kinds of step apart, the engine's are called ticks here, and
 * every frame lasts a whole number of them.
 */
public record GameLoop(
        int fps, Step step, int stepRate, double hitch, double maxFrame, Drawing drawing, double speed, Track track)
        implements Model<LoopState> {
    /** Whether the physics has a step of its own, or takes one as long as each frame. */
    public enum Step {
        FIXED,
        VARIABLE
    }

    /** Whether a frame shows the latest state, or a blend of the last two. */
    public enum Drawing {
        LATEST,
        BLENDED
    }

    /** Whether each step keeps all of the speed, a set share of it, or a share that follows from its length. */
    public enum Damping {
        NONE,
        FACTOR,
        RATE
    }

    /** The hitch is the first frame that begins at or after this time, in seconds. */
    private static final double HITCH_TIME = 0.5;

    /** A slow frame is split into several ticks, so that its time can be seen to pass. */
    private static final double LEAST_TICK_RATE = 30;

    private static final long MILLIS_PER_SECOND = 1000;

    static final Quantity FPS = Quantity.of("fps", "Frames a second", Unit.NONE, 60, 1, 1000)
            .sliding(4, 144, 1)
            .wholeNumbers()
            .explained("How many pictures the computer draws in each second.");
    static final Choice<Step> STEP = new Choice<>(
            "step", "Step", "Fixed steps are all one length. A variable step is as long as its frame.", Step.FIXED);
    static final Quantity RATE = Quantity.of("rate", "Steps a second", Unit.NONE, 120, 1, 1000)
            .sliding(2, 120, 1)
            .wholeNumbers()
            .explained("How many fixed steps make one second. A variable step ignores this.");
    static final Quantity HITCH = Quantity.of("hitch", "Hitch", Unit.TIME, 0, 0, 10)
            .sliding(0, 3, 0.05)
            .explained("How long one slow frame lasts, about half a second in. 0 is none.");
    static final Quantity MAX_FRAME = Quantity.of("max-frame", "Cap (0 is off)", Unit.TIME, 0.25, 0, 10)
            .sliding(0, 1, 0.05)
            .explained("The most time that one frame may count. Any more is thrown away.");
    static final Choice<Drawing> DRAWING = new Choice<>(
            "drawing",
            "Drawing",
            "Draw the crate at its latest step, or between its last two fixed steps.",
            Drawing.LATEST);
    static final Quantity SPEED = Quantity.of("speed", "Starting speed", Unit.SPEED, 300, 0, 10_000)
            .sliding(0, 2500, 50)
            .explained("How fast the crate is moving just after the push.");
    static final Choice<Damping> DAMPING = new Choice<>(
            "damping",
            "Damping",
            "What slows the crate: nothing, a factor each step, or a rate each second.",
            Damping.NONE);
    static final Quantity FACTOR = Quantity.of("factor", "Damping factor", Unit.NONE, 0.9, 0, 1)
            .sliding(0.5, 1, 0.01)
            .explained("With Factor damping, the share of its speed that each step keeps.");
    static final Quantity DAMPING_RATE = Quantity.of("damping-rate", "Damping rate", Unit.RATE, 6.32, 0, 1000)
            .sliding(0, 12, 0.02)
            .explained("With Rate damping, how fast the speed fades. Higher stops it sooner.");
    static final Quantity WALL = Quantity.of("wall", "Wall (0 is off)", Unit.LENGTH, 0, 0, 760)
            .sliding(0, 760, 10)
            .explained("How far along the track a thin wall stands.");

    public static final Spec<LoopState> SPEC = Spec.builder(
                    "game-loop", "Inside the game loop", GameLoop::of, new GameLoopExplainer())
            .parameters(FPS, STEP, RATE, HITCH, MAX_FRAME, DRAWING, SPEED, DAMPING, FACTOR, DAMPING_RATE, WALL)
            .presets(List.of(
                    preset("slow", "Slow game", 4, 10, 0, 200, Damping.NONE),
                    preset("hitch", "Hitch", 60, 120, 2, 300, Damping.NONE),
                    preset("slide", "Slide", 60, 120, 0, 2000, Damping.RATE)))
            .readout("drawn-x", "Drawn x", Unit.LENGTH, state -> state.frame().drawnX())
            .readout("frames", "Frames", Unit.NONE, state -> state.frame().number())
            .readout("steps", "Steps", Unit.NONE, LoopState::steps)
            .readout(
                    "leftover-ms",
                    "Leftover ms",
                    Unit.NONE,
                    state -> state.frame().left() * MILLIS_PER_SECOND)
            .plots("drawn-x", "vx")
            .verb("Push")
            .build();

    static GameLoop of(Settings settings) {
        return new GameLoop(
                settings.get(FPS).intValue(),
                settings.get(STEP),
                settings.get(RATE).intValue(),
                settings.get(HITCH),
                settings.get(MAX_FRAME),
                settings.get(DRAWING),
                settings.get(SPEED),
                new Track(settings.get(DAMPING), settings.get(FACTOR), settings.get(DAMPING_RATE), settings.get(WALL)));
    }

    @Override
    public int rate() {
        return fps * ticksPerFrame();
    }

    @Override
    public LoopState start() {
        return new LoopState(new Crate(0, 0, speed, false), Frame.NONE, 0, 0, 0, 0);
    }

    @Override
    public LoopState step(LoopState state, Buttons buttons) {
        if (state.onGround()) {
            return state;
        }
        int waited = state.waited() + 1;
        return waited < ticksInFrameFrom(state.drawnAt())
                ? new LoopState(
                        state.crate(), state.frame(), state.drawnAt(), waited, state.accumulator(), state.steps())
                : frame(state, waited);
    }

    /** One turn of the game's own loop: cap the frame's time, spend it on steps, and draw. */
    private LoopState frame(LoopState state, int ticks) {
        long length = ticks * (second() / rate());
        long cap = (long) Math.ceil(maxFrame * MILLIS_PER_SECOND - 1e-9) * (second() / MILLIS_PER_SECOND);
        long counted = cap == 0 ? length : Math.min(length, cap);
        long dt = step == Step.FIXED ? second() / stepRate : counted;

        long accumulator = state.accumulator() + counted;
        int steps = (int) (accumulator / dt);
        long left = accumulator % dt;
        Crate crate = track.steps(state.crate(), steps, seconds(dt));

        Frame frame = new Frame(
                state.frame().number() + 1,
                seconds(length),
                seconds(state.accumulator()),
                seconds(length - counted),
                steps,
                seconds(dt),
                seconds(left),
                blends() ? crate.blended((double) left / dt) : crate.x());
        return new LoopState(crate, frame, state.drawnAt() + ticks, 0, left, state.steps() + steps);
    }

    /** A variable step leaves no time over, and so has nothing to blend by. */
    boolean blends() {
        return drawing == Drawing.BLENDED && step == Step.FIXED;
    }

    /** Steps in a second of ordinary frames. */
    int updateRate() {
        return step == Step.FIXED ? stepRate : fps;
    }

    /** Where the crate would be at this time with no steps, frames or wall, at the damping that ordinary steps give. */
    double exactX(double time) {
        double decay = -StrictMath.log(track.shareKept(1.0 / updateRate())) * updateRate();
        double slidingTime = decay == 0 || time == 0 ? time : -StrictMath.expm1(-decay * time) / decay;
        return Math.min(speed * slidingTime, Track.LENGTH);
    }

    boolean isHitchFrom(int tick) {
        double due = HITCH_TIME * rate();
        return tick >= due && tick - ticksPerFrame() < due && Math.round(hitch * rate()) > ticksPerFrame();
    }

    private int ticksInFrameFrom(int tick) {
        return isHitchFrom(tick) ? (int) Math.round(hitch * rate()) : ticksPerFrame();
    }

    private int ticksPerFrame() {
        return (int) Math.ceil(LEAST_TICK_RATE / fps);
    }

    /** Time is counted in units that divide a tick, a step and a millisecond, so that nothing is ever rounded. */
    private long second() {
        return MILLIS_PER_SECOND * rate() * stepRate;
    }

    private double seconds(long units) {
        return (double) units / second();
    }

    private static Preset preset(
            String name, String label, int fps, int rate, double hitch, double speed, Damping damping) {
        return new Preset(
                name,
                label,
                List.of(
                        Assignment.of(FPS, fps),
                        Assignment.of(RATE, rate),
                        Assignment.of(HITCH, hitch),
                        Assignment.of(SPEED, speed),
                        new Assignment<>(DAMPING, damping)));
    }
}
