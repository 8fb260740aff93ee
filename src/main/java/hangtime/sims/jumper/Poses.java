package hangtime.sims.jumper;

import hangtime.draw.Camera;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.engine.Point;
import hangtime.engine.StepClock;
import hangtime.levels.BodySize;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;

/** Picks the jumper's pose and face from its state. None of this reaches the physics. */
public final class Poses {
    /** A fall that has lasted this many steps is a long one. */
    static final int LONG_FALL = StepClock.steps(0.4);

    private static final int SQUASH_STEPS = 18;

    private Poses() {}

    public static Mascot of(JumperState state, boolean calm) {
        int sinceLanding = state.timers().sinceLanding();
        double squash = sinceLanding < SQUASH_STEPS ? 0.2 * Math.sin(Math.PI * sinceLanding / SQUASH_STEPS) : 0;
        double stretch = state.onGround() ? 1 - squash : 1 + Math.min(0.1, Math.abs(state.vy()) / 8000);
        double stride = state.phase() == JumperState.Phase.RUNNING
                ? Math.sin(
                        state.x() / 9 * BodySize.USUAL.height() / state.size().height())
                : 0;
        Mascot.Face face = switch (state.phase()) {
            case IDLE, RUNNING -> Mascot.Face.CALM;
            case JUMPING -> Mascot.Face.EAGER;
            case FALLING -> state.timers().sinceFallBegan() < LONG_FALL ? Mascot.Face.WARY : Mascot.Face.ALARMED;
        };
        return state.events().contains(JumpEvent.WALL_SLIDE)
                ? new Mascot(state.facing(), state.down(), 1, 0, Mascot.Face.BRACED)
                : new Mascot(state.facing(), state.down(), calm ? 1 : stretch, stride, face);
    }

    /** Draws a pose to fill a body whose lower edge has its middle at a place in the world. */
    public static void paint(Pen pen, Camera camera, Mascot pose, BodySize size, Point at) {
        double feet = camera.y(at.height() + (pose.down() < 0 ? size.height() : 0));
        pose.paint(pen, camera.x(at.x()), feet, camera.zoom(), size.width(), size.height());
    }
}
