package hangtime.sims.jumper.bugs;

import hangtime.engine.StepClock;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.Move;

/** A fast fall goes through a thin platform. */
enum Tunnel implements Version {
    FAULTY {
        @Override
        boolean lands(Body body, double dy, Box plank) {
            double feet = body.y + dy;
            return feet >= plank.top() && feet <= plank.bottom();
        }
    },
    THICKER {
        @Override
        boolean lands(Body body, double dy, Box plank) {
            double feet = body.y + dy;
            double bottom = plank.bottom() + 4;
            return feet >= plank.top() && feet <= bottom;
        }
    },
    WHOLE_BODY {
        @Override
        boolean lands(Body body, double dy, Box plank) {
            return body.box().moved(0, dy).overlaps(plank);
        }
    },
    WHOLE_MOVE {
        @Override
        boolean lands(Body body, double dy, Box plank) {
            double feet = body.y + dy;
            return body.y <= plank.top() && feet >= plank.top();
        }
    };

    abstract boolean lands(Body body, double dy, Box plank);

    @Override
    public Jumper applyTo(Jumper healthy) {
        return healthy.swapping(Move.VERTICALLY.doing((body, buttons, tuning) -> {
            double dy = body.vy * StepClock.DT;
            Terrain noticed = region -> tuning.level().platforms().near(region).stream()
                    .filter(plank -> lands(body, dy, plank))
                    .toList();
            Move.vertically(body, tuning.walls(), tuning.walls().and(noticed), tuning);
        }));
    }
}
