package hangtime.sims.jumper;

import hangtime.draw.Mascot;
import hangtime.engine.StepClock;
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
        double stride = state.phase() == JumperState.Phase.RUNNING ? Math.sin(state.x() / 9) : 0;
        Mascot.Face face = switch (state.phase()) {
            case IDLE, RUNNING -> Mascot.Face.CALM;
            case JUMPING -> Mascot.Face.EAGER;
            case FALLING -> state.timers().sinceFallBegan() < LONG_FALL ? Mascot.Face.WARY : Mascot.Face.ALARMED;
        };
        return new Mascot(state.facing(), state.down(), calm ? 1 : stretch, stride, face);
    }
}
