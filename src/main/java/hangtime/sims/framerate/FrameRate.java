package hangtime.sims.framerate;

import hangtime.engine.Assignment;
import hangtime.engine.Buttons;
import hangtime.engine.Choice;
import hangtime.engine.Control;
import hangtime.engine.Lane;
import hangtime.engine.Model;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.physics.Integrator;
import hangtime.physics.JumpDesign;
import hangtime.text.Unit;
import java.util.List;
import java.util.stream.Stream;

/** The {@code earth} jump as a game would run it on a screen that draws {@code fps} frames a second. */
public record FrameRate(int fps, Step step, Integrator integrator, Cut cut) implements Model<HopState> {
    /** Whether the physics has a step of its own, or takes one as long as each frame. */
    public enum Step {
        FIXED,
        VARIABLE
    }

    /** How releasing the button shortens the jump. */
    public enum Cut {
        ONCE,
        EVERY_FRAME
    }

    static final JumpDesign DESIGN = new JumpDesign(140, 0.4);
    private static final double JUMP_CUT = 0.45;
    private static final double EVERY_FRAME_CUT = 0.5;
    private static final double FALL_MULTIPLIER = 1.6;
    static final double MAX_FALL = 900;

    /** Each lane sets this for itself. */
    private static final Quantity FPS = Quantity.of("fps", "Frames a second", Unit.NONE, 120, 1, 1000);

    static final Choice<Step> STEP = new Choice<>(
            "step", "Step", "Fixed steps are all one length. A variable step is as long as its frame.", Step.FIXED);
    static final Choice<Integrator> INTEGRATOR = new Choice<>(
            "integrator",
            "Integrator",
            "Which speed moves each step: the new one, the old one or their average.",
            Integrator.SEMI_IMPLICIT);
    static final Choice<Cut> CUT = new Choice<>(
            "cut", "Cut", "Letting go of jump slows the rise just once, or again in every update.", Cut.ONCE);

    public static final Spec<HopState> SPEC = Spec.builder(
                    "frame-rate", "One jump, four computers", FrameRate::of, new FrameRateExplainer())
            .parameters(STEP, INTEGRATOR, CUT)
            .lanes(Stream.of(30, 60, 120, 144)
                    .map(fps -> new Lane(fps.toString(), List.of(Assignment.of(FPS, fps))))
                    .toList())
            .controls(Control.JUMP)
            .defaultInput("0:+jump")
            .readout("peak", "Peak", Unit.LENGTH, HopState::peak)
            .build();

    static FrameRate of(Settings settings) {
        return new FrameRate(
                settings.get(FPS).intValue(), settings.get(STEP), settings.get(INTEGRATOR), settings.get(CUT));
    }

    @Override
    public HopState start() {
        return standing(0);
    }

    @Override
    public HopState step(HopState before, Buttons buttons) {
        HopState hopper = takingOff(before, buttons);
        if (hopper.onGround()) {
            return hopper;
        }
        int frames = framesAfter(hopper);
        for (int left = updatesAfter(hopper); left > 0; left--) {
            hopper = update(hopper, buttons.isDown(Control.JUMP));
            if (hopper.onGround()) {
                return hopper;
            }
        }
        double shown = frames > 0 ? hopper.height() : hopper.shownHeight();
        return new HopState(
                hopper.height(), hopper.vy(), false, hopper.peak(), hopper.steps() + 1, shown, hopper.cut());
    }

    @Override
    public HopState atTakeOff(HopState grounded, Buttons buttons) {
        return takingOff(grounded, buttons);
    }

    static HopState takingOff(HopState hopper, Buttons buttons) {
        return hopper.onGround() && buttons.wasPressed(Control.JUMP)
                ? new HopState(0, -DESIGN.launchSpeed(), false, 0, 0, 0, false)
                : hopper;
    }

    /** The game's own update method, which is called once a step or once a frame. */
    HopState update(HopState hopper, boolean held) {
        double dt = 1.0 / updateRate();
        double vy = hopper.vy() * shareKept(hopper, held);
        double pulled = Math.min(vy + gravityAt(vy) * dt, MAX_FALL);
        double height = hopper.height() - integrator.move(vy, pulled, dt);
        if (height <= 0) {
            return standing(hopper.peak());
        }
        double peak = Math.max(hopper.peak(), height);
        return new HopState(height, pulled, false, peak, hopper.steps(), hopper.shownHeight(), hopper.cut() || !held);
    }

    /** The share of a rising speed that the cut leaves in this update. */
    double shareKept(HopState hopper, boolean held) {
        if (held || hopper.vy() >= 0) {
            return 1;
        }
        return cut == Cut.EVERY_FRAME ? EVERY_FRAME_CUT : hopper.cut() ? 1 : JUMP_CUT;
    }

    static double gravityAt(double vy) {
        return DESIGN.gravity() * (vy > 0 ? FALL_MULTIPLIER : 1);
    }

    int updateRate() {
        return step == Step.FIXED ? StepClock.RATE : fps;
    }

    int updatesAfter(HopState hopper) {
        return step == Step.FIXED ? 1 : framesAfter(hopper);
    }

    /** How many of this screen's frames fall due in the engine's next step. */
    private int framesAfter(HopState hopper) {
        return (hopper.steps() + 1) * fps / StepClock.RATE - hopper.steps() * fps / StepClock.RATE;
    }

    private static HopState standing(double peak) {
        return new HopState(0, 0, true, peak, 0, 0, false);
    }
}
