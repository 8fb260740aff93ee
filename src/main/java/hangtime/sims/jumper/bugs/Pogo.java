package hangtime.sims.jumper.bugs;

import static hangtime.engine.Control.JUMP;

import hangtime.engine.Buttons;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Rules;

/** A held button jumps again at every landing. */
enum Pogo implements Version {
    FAULTY {
        @Override
        boolean wantsToJump(Body body, Buttons buttons) {
            return buttons.isDown(JUMP);
        }
    },
    ON_GROUND {
        @Override
        boolean wantsToJump(Body body, Buttons buttons) {
            return buttons.isDown(JUMP) && body.grounded;
        }
    },
    ON_RELEASE {
        @Override
        boolean wantsToJump(Body body, Buttons buttons) {
            return buttons.wasReleased(JUMP);
        }
    },
    ON_PRESS {
        @Override
        boolean wantsToJump(Body body, Buttons buttons) {
            return buttons.wasPressed(JUMP);
        }
    };

    abstract boolean wantsToJump(Body body, Buttons buttons);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Rules.JUMP.doing((body, buttons, tuning) -> Rules.jumpIf(
                wantsToJump(body, buttons) || body.bufferLeft > 0, body.hasFooting(), body, buttons, tuning)));
    }
}
