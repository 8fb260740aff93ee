package hangtime.sims.jumper.bugs;

import hangtime.engine.StepClock;
import hangtime.physics.Box;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Move;
import hangtime.sims.jumper.controller.Rule;
import hangtime.sims.jumper.controller.Tuning;

/** The move rule, and the faulty versions of it that a lesson can swap in. */
public enum Landing {
    CORRECT,
    SKIP_POSITION,
    SKIP_VELOCITY,
    SKIP_GROUNDED,
    WHOLE_PIXELS;

    public Rule rule() {
        return this == CORRECT
                ? Move.VERTICALLY
                : Move.VERTICALLY.doing((body, buttons, tuning) -> moveBadly(body, tuning));
    }

    /** The usual first attempt: move, look for an overlap, make the three corrections. Each fault spoils one part. */
    private void moveBadly(Body body, Tuning tuning) {

        body.x = stored(body.x);
        if (body.fallSpeed() <= 0) {
            Move.vertically(body, tuning);
            body.y = stored(body.y);
            return;
        }
        body.y = stored(body.y + body.vy * StepClock.DT);
        Box ground = tuning.floors().overlapping(body.box());
        if (ground == null) {
            body.grounded = false;
            return;
        }
        if (this != SKIP_POSITION) {
            body.stopAgainst(ground);
        }
        if (this != SKIP_GROUNDED) {
            body.land(tuning);
        }
        if (this != SKIP_VELOCITY) {
            body.vy = 0;
        }
    }

    /** On a real screen every coordinate is positive, so a cast to {@code int} rounds down. */
    private double stored(double position) {
        return this == WHOLE_PIXELS ? Math.floor(position) : position;
    }
}
