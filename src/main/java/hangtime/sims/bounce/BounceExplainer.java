package hangtime.sims.bounce;

import hangtime.engine.Explainer;
import hangtime.engine.Forces;
import hangtime.engine.Sample;
import hangtime.engine.Working;
import hangtime.physics.Ballistic;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

final class BounceExplainer implements Explainer<BouncingBall> {
    @Override
    public Forces forces(Sample<BouncingBall> now) {
        return Forces.weight(1, now.settings().get(Bounce.GRAVITY), now.state().onGround());
    }

    @Override
    public Working working(Sample<BouncingBall> before, Sample<BouncingBall> after) {
        Bounce model = Bounce.of(before.settings());
        BouncingBall ball = before.state();
        Working working = new Working(model.rate());
        if (ball.onGround()) {
            return working.contact("at rest", ball);
        }
        double vy = ball.vy() + model.gravity() / model.rate();
        working.accelerate("gravity", "vy", ball.vy(), model.gravity(), vy)
                .moveVertically(ball.height(), vy, ball.height() - vy / model.rate());
        if (after.state().height() == 0) {
            working.set("floor", "height", 0)
                    .multiply("bounce", "vy", vy, -model.restitution(), -vy * model.restitution());
        }
        return after.state().onGround() ? working.contact("under the rest speed", after.state()) : working;
    }

    @Override
    public Optional<DoubleUnaryOperator> exactHeight(List<Sample<BouncingBall>> flight) {
        Bounce model = Bounce.of(flight.get(0).settings());
        return model.gravity() == 0 ? Optional.empty() : Optional.of(seconds -> exactHeight(model, seconds));
    }

    private static double exactHeight(Bounce model, double seconds) {
        double gravity = model.gravity();
        double speed = Math.sqrt(2 * gravity * model.height());
        // The drop is the second half of a bounce that left the floor at the speed it arrives with.
        double sinceFloor = seconds + speed / gravity;
        while (sinceFloor > 2 * speed / gravity) {
            sinceFloor -= 2 * speed / gravity;
            speed *= model.restitution();
            if (speed < Math.max(model.restSpeed(), gravity / 1000)) {
                return 0;
            }
        }
        return Ballistic.under(gravity).rise(-speed, sinceFloor);
    }
}
