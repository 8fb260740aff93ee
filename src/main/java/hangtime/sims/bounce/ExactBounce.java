package hangtime.sims.bounce;

import hangtime.engine.Point;
import hangtime.sims.bounce.BouncingBall.Phase;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A run with no steps: a chain of arcs and slides, each with a steady acceleration. */
final class ExactBounce {
    /** The motion from one contact or stop to the next, which may be for ever. */
    private record Leg(BouncingBall from, double ax, double ay, double start, double seconds) {
        BouncingBall after(double t) {
            return new BouncingBall(
                    from.x() + from.vx() * t + ax * t * t / 2,
                    from.height() - from.vy() * t - ay * t * t / 2,
                    from.vx() + ax * t,
                    from.vy() + ay * t,
                    from.phase(),
                    from.bounces());
        }

        double end() {
            return start + seconds;
        }
    }

    private final Bounce model;
    private final Ramp ramp;
    private final NavigableMap<Double, Leg> legs = new TreeMap<>();
    private Leg latest;

    ExactBounce(Bounce model) {
        this.model = model;
        ramp = model.ramp();
        latest = leg(model.start(), 0);
        legs.put(0.0, latest);
    }

    Point at(double seconds) {
        while (latest.end() < seconds) {
            BouncingBall end = latest.after(latest.seconds());
            // With no rest speed there would be endless bounces, so those of under a millisecond or two are dropped.
            latest = leg(
                    end.phase() == Phase.BOUNCING
                            ? model.hit(end, Math.max(model.restSpeed(), model.gravity() / 1000))
                            : model.settled(end.x(), 0, end.bounces()),
                    latest.end());
            legs.put(latest.start(), latest);
        }
        Leg leg = legs.floorEntry(seconds).getValue();
        return Point.of(leg.after(seconds - leg.start()));
    }

    private Leg leg(BouncingBall from, double start) {
        return switch (from.phase()) {
            case BOUNCING -> new Leg(from, 0, model.gravity(), start, timeToFloor(from));
            case SLIDING -> slide(from, start);
            case RESTING -> new Leg(from, 0, 0, start, Double.POSITIVE_INFINITY);
        };
    }

    private double timeToFloor(BouncingBall from) {
        double gap = (from.height() - ramp.heightAt(from.x())) * ramp.cos();
        double into = ramp.into(from.vx(), from.vy());
        double pull = model.gravity() * ramp.cos();
        if (pull == 0) {
            return into > 0 && gap > 0 ? gap / into : Double.POSITIVE_INFINITY;
        }
        return (Math.sqrt(into * into + 2 * pull * gap) - into) / pull;
    }

    private Leg slide(BouncingBall from, double start) {
        double along = ramp.along(from.vx(), from.vy());
        if (along == 0 && model.holds()) {
            return new Leg(from, 0, 0, start, Double.POSITIVE_INFINITY);
        }
        double acceleration = model.downhill() - Math.copySign(model.grip(), along == 0 ? model.downhill() : along);
        double seconds = acceleration * along < 0 ? -along / acceleration : Double.POSITIVE_INFINITY;
        return new Leg(from, acceleration * ramp.cos(), acceleration * ramp.sin(), start, seconds);
    }
}
