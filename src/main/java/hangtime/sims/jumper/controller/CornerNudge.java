package hangtime.sims.jumper.controller;

import hangtime.engine.Buttons;
import hangtime.engine.StepClock;
import hangtime.physics.Box;

/** Slides a rising body round a corner that its head would only just have hit. */
public final class CornerNudge {
    public static final Rule RULE = new Rule("corner nudge", CornerNudge::nudge);

    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    private CornerNudge() {}

    private static void nudge(Body body, Buttons buttons, Tuning tuning) {
        if (tuning.cornerNudge() == 0 || body.fallSpeed() >= 0) {
            return;
        }
        double right = buttons.direction() < 0 ? NO_WAY : shiftToClear(body, 1, tuning);
        double left = buttons.direction() > 0 ? NO_WAY : shiftToClear(body, -1, tuning);
        double shift = Math.min(left, right);
        if (shift > 0 && shift != NO_WAY) {
            body.report(JumpEvent.NUDGED);
            body.x += right <= left ? shift : -shift;
        }
    }

    /** How far to one side the body has to be for this step's rise to hit nothing. */
    private static double shiftToClear(Body body, int side, Tuning tuning) {
        Box box = body.box();
        double shift = 0;
        while (shift <= tuning.cornerNudge() + Box.TOUCHING) {
            Box shifted = box.moved(side * shift, 0);
            Box ceiling = tuning.walls().sweepY(shifted, body.vy * StepClock.DT);
            if (ceiling == null) {
                return shift == 0 || tuning.walls().overlapping(box.joined(shifted)) == null ? shift : NO_WAY;
            }
            shift = side > 0 ? ceiling.right() - box.left() : box.right() - ceiling.left();
        }
        return NO_WAY;
    }
}
