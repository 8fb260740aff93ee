package hangtime.sims.jumper.bugs;

import static hangtime.engine.Control.JUMP;

import hangtime.engine.Buttons;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Rules;

/** A tap just before landing gives a full jump. */
enum BufferedTap implements Version {
    FAULTY {
        @Override
        boolean shouldCut(Body body, Buttons buttons) {
            return buttons.wasReleased(JUMP);
        }
    },
    WHILE_UP {
        @Override
        boolean shouldCut(Body body, Buttons buttons) {
            return !buttons.isDown(JUMP);
        }
    },
    ONCE_ON_RELEASE {
        @Override
        boolean shouldCut(Body body, Buttons buttons) {
            return body.jumpHeld && buttons.wasReleased(JUMP);
        }
    },
    ONCE_WHEN_UP {
        @Override
        boolean shouldCut(Body body, Buttons buttons) {
            return body.jumpHeld && !buttons.isDown(JUMP);
        }
    };

    abstract boolean shouldCut(Body body, Buttons buttons);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Rules.CUT.doing((body, buttons, tuning) -> {
            if (shouldCut(body, buttons)) {
                body.cutJump(tuning);
            }
        }));
    }
}
