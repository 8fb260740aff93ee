package hangtime.benchmark;

import hangtime.engine.Buttons;
import hangtime.engine.StepClock;
import hangtime.sims.launch.Ball;
import hangtime.sims.launch.Launch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** A thousand throws, stepped by Hangtime's model and by the dyn4j physics engine. Both must end in the same places. */
final class BallBenchmark {
    private static final int BALLS = 1000;
    private static final int STEPS = StepClock.steps(2);
    private static final int ROUNDS = 41;
    private static final double GRAVITY = 980;

    /** dyn4j is tuned for metres, so it is given them. */
    private static final double PIXELS_A_METRE = 100;

    private record Flight(double micros, List<Vector2> ends) {}

    private BallBenchmark() {}

    static void run(Report report) {
        // They start a metre apart, and too high to land: a ball that has landed would cost Hangtime nothing.
        List<Launch> throwsMade = IntStream.range(0, BALLS)
                .mapToObj(ball ->
                        new Launch(GRAVITY, 400 + ball / 5.0, 30 + ball / 25.0, 2000 + ball * PIXELS_A_METRE, 1, 0))
                .toList();
        List<Double> own = new ArrayList<>();
        List<Double> engine = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Flight ours = inHangtime(throwsMade);
            Flight theirs = inDyn4j(throwsMade);
            for (int ball = 0; ball < BALLS; ball++) {
                if (!(ours.ends().get(ball).distance(theirs.ends().get(ball)) < 1e-6)) {
                    throw new IllegalStateException(
                            "Ball " + ball + " ended at " + ours.ends().get(ball) + ", and in dyn4j at "
                                    + theirs.ends().get(ball));
                }
            }
            own.add(ours.micros());
            engine.add(theirs.micros());
        }
        report.add(
                "Step of 1,000 thrown balls, against dyn4j", "us", Report.median(own), Report.median(engine), 1.0 / 20);
    }

    private static Flight inHangtime(List<Launch> throwsMade) {
        Ball[] balls = throwsMade.stream().map(Launch::start).toArray(Ball[]::new);
        double micros = microsAStep(() -> {
            for (int ball = 0; ball < BALLS; ball++) {
                balls[ball] = throwsMade.get(ball).step(balls[ball], Buttons.NONE);
            }
        });
        return new Flight(
                micros,
                Stream.of(balls)
                        .map(ball -> new Vector2(ball.x(), ball.height()))
                        .toList());
    }

    /** Everything that Hangtime does not do is turned off, where dyn4j has a switch for it. */
    private static Flight inDyn4j(List<Launch> throwsMade) {
        World<Body> world = new World<>();
        world.setGravity(0, -GRAVITY / PIXELS_A_METRE);
        world.getSettings().setStepFrequency(StepClock.DT);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        world.getSettings().setAtRestDetectionEnabled(false);
        for (Launch launch : throwsMade) {
            Ball start = launch.start();
            Body body = new Body();
            body.addFixture(Geometry.createCircle(0.1)).setFilter(new CategoryFilter(1, 0));
            body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
            body.translate(start.x() / PIXELS_A_METRE, start.height() / PIXELS_A_METRE);
            body.setLinearVelocity(start.vx() / PIXELS_A_METRE, -start.vy() / PIXELS_A_METRE);
            world.addBody(body);
        }
        double micros = microsAStep(() -> world.step(1));
        return new Flight(
                micros,
                world.getBodies().stream()
                        .map(body -> body.getWorldCenter().product(PIXELS_A_METRE))
                        .toList());
    }

    private static double microsAStep(Runnable step) {
        long began = System.nanoTime();
        for (int taken = 0; taken < STEPS; taken++) {
            step.run();
        }
        return (System.nanoTime() - began) / 1e3 / STEPS;
    }
}
