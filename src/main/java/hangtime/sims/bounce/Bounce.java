package hangtime.sims.bounce;

import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.Unit;

/** A ball that keeps a share of its speed at each bounce, and rests when the rebound is too slow to matter. */
public record Bounce(double gravity, double height, double restitution, double restSpeed, int rate)
        implements Model<BouncingBall> {
    static final Quantity GRAVITY =
            Quantity.of("gravity", "Gravity", Unit.ACCELERATION, 980, 0, 30_000).sliding(0, 3000, 10);
    static final Quantity HEIGHT =
            Quantity.of("height", "Drop height", Unit.LENGTH, 300, 0, 100_000).sliding(10, 600, 10);
    static final Quantity RESTITUTION =
            Quantity.of("restitution", "Bounciness", Unit.NONE, 0.8, 0, 1).sliding(0, 1, 0.01);
    static final Quantity REST_SPEED =
            Quantity.of("rest-speed", "Rest speed", Unit.SPEED, 40, 0, 10_000).sliding(0, 120, 1);
    static final Quantity RATE = Quantity.of("rate", "Steps a second", Unit.NONE, 120, 1, 1000)
            .sliding(10, 240, 5)
            .wholeNumbers();

    public static final Spec<BouncingBall> SPEC = Spec.builder(
                    "bounce", "Bounce a ball", Bounce::of, new BounceExplainer())
            .parameters(GRAVITY, HEIGHT, RESTITUTION, REST_SPEED, RATE)
            .presets(Preset.worlds(GRAVITY))
            .readout("bounces", "Bounces", Unit.NONE, BouncingBall::bounces)
            .verb("Drop")
            .build();

    static Bounce of(Settings settings) {
        return new Bounce(
                settings.get(GRAVITY),
                settings.get(HEIGHT),
                settings.get(RESTITUTION),
                settings.get(REST_SPEED),
                settings.get(RATE).intValue());
    }

    @Override
    public BouncingBall start() {
        return new BouncingBall(height, 0, false, 0);
    }

    @Override
    public BouncingBall step(BouncingBall ball, Buttons buttons) {
        if (ball.onGround()) {
            return ball;
        }
        double dt = 1.0 / rate;
        double vy = ball.vy() + gravity * dt;
        double nextHeight = ball.height() - vy * dt;
        if (nextHeight > 0) {
            return new BouncingBall(nextHeight, vy, false, ball.bounces());
        }
        double rebound = vy * restitution;
        return rebound < restSpeed || rebound == 0
                ? new BouncingBall(0, 0, true, ball.bounces())
                : new BouncingBall(0, -rebound, false, ball.bounces() + 1);
    }
}
