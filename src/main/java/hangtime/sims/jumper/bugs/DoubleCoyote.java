package hangtime.sims.jumper.bugs;

import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Rules;

/** A second press just after take-off jumps again. */
enum DoubleCoyote implements Version {
    FAULTY {
        @Override
        void afterTakeOff(Body body) {
            body.grounded = false;
            body.bufferLeft = 0;
        }
    },
    HALVE {
        @Override
        void afterTakeOff(Body body) {
            body.grounded = false;
            body.bufferLeft = 0;
            body.coyoteLeft /= 2;
        }
    },
    NO_AIR_JUMPS {
        @Override
        void afterTakeOff(Body body) {
            body.grounded = false;
            body.bufferLeft = 0;
            body.airJumpsLeft = 0;
        }
    },
    CLEAR {
        @Override
        void afterTakeOff(Body body) {
            body.grounded = false;
            body.bufferLeft = 0;
            body.coyoteLeft = 0;
        }
    };

    abstract void afterTakeOff(Body body);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Rules.JUMP.doing((body, buttons, tuning) -> {
            int unspent = body.nextCoyote(tuning);
            Rules.JUMP.action().apply(body, buttons, tuning);
            if (body.freeze().jumped()) {
                body.coyoteLeft = unspent;
                afterTakeOff(body);
            }
        }));
    }
}
