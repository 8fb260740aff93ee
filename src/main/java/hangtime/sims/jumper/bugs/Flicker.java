package hangtime.sims.jumper.bugs;

import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Move;
import hangtime.sims.jumper.controller.Rules;

/** The grounded flag is true in every other step. Here a body is grounded only when its move hits the floor. */
enum Flicker implements Version {
    FAULTY {
        @Override
        boolean feelsGravity(Body body) {
            return !body.grounded;
        }
    },
    WHILE_MOVING {
        @Override
        boolean feelsGravity(Body body) {
            return body.vy != 0;
        }
    },
    OR_FALLING {
        @Override
        boolean feelsGravity(Body body) {
            return !body.grounded || body.vy > 0;
        }
    },
    ALWAYS {
        @Override
        boolean feelsGravity(Body body) {
            return true;
        }
    };

    abstract boolean feelsGravity(Body body);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Rules.GRAVITY.doing((body, buttons, tuning) -> {
                    if (feelsGravity(body)) {
                        Rules.GRAVITY.action().apply(body, buttons, tuning);
                    }
                }))
                .swapping(Move.VERTICALLY.doing((body, buttons, tuning) -> {
                    body.grounded &= body.fallSpeed() > 0;
                    Move.VERTICALLY.action().apply(body, buttons, tuning);
                }));
    }
}
