package hangtime.sims.jumper.bugs;

import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Rules;

/** With no coyote time there is no jump at all. */
enum ZeroCoyote implements Version {
    FAULTY {
        @Override
        boolean hasFooting(Body body) {
            return body.coyoteLeft > 0;
        }
    },
    ZERO_COUNTS {
        @Override
        boolean hasFooting(Body body) {
            return body.coyoteLeft >= 0;
        }
    },
    GROUND_ONLY {
        @Override
        boolean hasFooting(Body body) {
            return body.grounded;
        }
    },
    EITHER {
        @Override
        boolean hasFooting(Body body) {
            return body.grounded || body.coyoteLeft > 0;
        }
    };

    abstract boolean hasFooting(Body body);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Rules.JUMP.doing((body, buttons, tuning) ->
                Rules.jumpIf(body.hasLivePress(buttons), hasFooting(body), body, buttons, tuning)));
    }
}
