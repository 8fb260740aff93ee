package hangtime.sims.jumper.bugs;

import hangtime.engine.StepClock;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Move;

/** The jumper walks faster to the left than to the right. */
enum WholePixels implements Version {
    FAULTY {
        @Override
        void moveAcross(Body body, double dx) {
            body.x = (int) (body.x + dx);
        }
    },
    ROUND {
        @Override
        void moveAcross(Body body, double dx) {
            body.x = (int) Math.round(body.x + dx);
        }
    },
    WHOLE_MOVES {
        @Override
        void moveAcross(Body body, double dx) {
            body.x = body.x + (int) dx;
        }
    },
    KEEP_FRACTIONS {
        @Override
        void moveAcross(Body body, double dx) {
            body.x = body.x + dx;
        }
    };

    abstract void moveAcross(Body body, double dx);

    @Override
    public Jumper applyTo(Jumper healthy) {
        // Like every fault in the move, it takes the place of a faulty landing.
        return healthy.swapping(Move.VERTICALLY).swapping(Move.ACROSS.doing((body, buttons, tuning) -> {
            double dx = body.vx * StepClock.DT;
            if (tuning.walls().sweepX(body.box(), dx) == null) {
                moveAcross(body, dx);
            } else {
                Move.across(body, tuning);
            }
        }));
    }
}
