package hangtime.sims.jumper.bugs;

import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Tuning;

/** The jumper hops as the game starts. */
enum SpawnJump implements Version {
    FAULTY {
        @Override
        void start(Body body, Tuning tuning) {
            body.grounded = true;
            body.coyoteLeft = tuning.coyoteSteps();
            body.bufferLeft = tuning.bufferSteps();
        }
    },
    NO_COYOTE {
        @Override
        void start(Body body, Tuning tuning) {
            body.grounded = true;
            body.coyoteLeft = 0;
            body.bufferLeft = tuning.bufferSteps();
        }
    },
    IN_THE_AIR {
        @Override
        void start(Body body, Tuning tuning) {
            body.grounded = false;
            body.coyoteLeft = 0;
            body.bufferLeft = tuning.bufferSteps();
        }
    },
    EMPTY_BUFFER {
        @Override
        void start(Body body, Tuning tuning) {
            body.grounded = true;
            body.coyoteLeft = tuning.coyoteSteps();
            body.bufferLeft = 0;
        }
    };

    abstract void start(Body body, Tuning tuning);

    @Override
    public Jumper applyTo(Jumper healthy) {
        Body body = new Body(healthy.start());
        if (body.grounded) {
            start(body, healthy.tuning());
        }
        return new Jumper(healthy.tuning(), healthy.rules(), body.freeze());
    }
}
