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
import hangtime.engine.Unit;
import hangtime.physics.Integrator;
import hangtime.physics.JumpDesign;
import java.util.List;
import java.util.stream.Stream;

/** The {@code earth} jump as a game would run it on a screen that draws {@code fps} frames a second. */
public record FrameRate(int fps, Step step, Integrator integrator, Cut cut) implements Model<Hopper> {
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
    private static final double MAX_FALL = 900;

    /** Each lane sets this for itself. */
    private static final Quantity FPS = Quantity.of("fps", "Frames a second", Unit.NONE, 120, 1, 1000);

    static final Choice<Step> STEP = new Choice<>("step", "Step", Step.FIXED);
    static final Choice<Integrator> INTEGRATOR = new Choice<>("integrator", "Integrator", Integrator.SEMI_IMPLICIT);
    static final Choice<Cut> CUT = new Choice<>("cut", "Cut", Cut.ONCE);

    public static final Spec<Hopper> SPEC = Spec.builder("frame-rate", "One jump, four computers", FrameRate::of)
            .parameters(STEP, INTEGRATOR, CUT)
            .lanes(Stream.of(30, 60, 120, 144)
                    .map(fps -> new Lane(fps.toString(), List.of(Assignment.of(FPS, fps))))
                    .toList())
            .controls(Control.JUMP)
            .defaultInput("0:+jump")
            .readout("peak", "Peak", Unit.LENGTH, Hopper::peak)
            .build();

    private static Model<Hopper> of(Settings settings) {
        return new FrameRate(
                settings.get(FPS).intValue(), settings.get(STEP), settings.get(INTEGRATOR), settings.get(CUT));
    }

    @Override
    public Hopper start() {
        return standing(0);
    }

    @Override
    public Hopper step(Hopper before, Buttons buttons) {
        Hopper hopper = before;
        if (hopper.onGround()) {
            if (!buttons.wasPressed(Control.JUMP)) {
                return hopper;
            }
            hopper = new Hopper(0, -DESIGN.launchSpeed(), false, 0, 0, 0, false);
        }
        int steps = hopper.steps() + 1;
        int frames = steps * fps / StepClock.RATE - hopper.steps() * fps / StepClock.RATE;
        int updates = step == Step.FIXED ? 1 : frames;
        double dt = step == Step.FIXED ? StepClock.DT : 1.0 / fps;
        for (int i = 0; i < updates; i++) {
            hopper = update(hopper, buttons.isDown(Control.JUMP), dt);
            if (hopper.onGround()) {
                return hopper;
            }
        }
        double shown = frames > 0 ? hopper.height() : hopper.shownHeight();
        return new Hopper(hopper.height(), hopper.vy(), false, hopper.peak(), steps, shown, hopper.cut());
    }

    /** The game's own update method, which is called once a step or once a frame. */
    private Hopper update(Hopper hopper, boolean held, double dt) {
        double vy = hopper.vy();
        if (!held && vy < 0 && cut == Cut.EVERY_FRAME) {
            vy *= EVERY_FRAME_CUT;
        } else if (!held && vy < 0 && !hopper.cut()) {
            vy *= JUMP_CUT;
        }
        double pulled = Math.min(vy + DESIGN.gravity() * (vy > 0 ? FALL_MULTIPLIER : 1) * dt, MAX_FALL);
        double height = hopper.height() - integrator.move(vy, pulled, dt);
        if (height <= 0) {
            return standing(hopper.peak());
        }
        double peak = Math.max(hopper.peak(), height);
        return new Hopper(height, pulled, false, peak, hopper.steps(), hopper.shownHeight(), hopper.cut() || !held);
    }

    private static Hopper standing(double peak) {
        return new Hopper(0, 0, true, peak, 0, 0, false);
    }
}
