package hangtime.lab.checks;

import static hangtime.physics.Limits.clamp;

import hangtime.lab.child.Frame;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Where a program's body went. Speeds are worked out from its positions, since a program need not use vx and vy. */
record Track(List<Frame> frames, int rate) {
    /** A sudden gain of upward speed, in px/s, that gravity could not have given. */
    private static final double KICK = 150;

    int steps() {
        return frames.size() - 1;
    }

    Frame at(int step) {
        return frames.get(clamp(step, 0, steps()));
    }

    Frame last() {
        return at(steps());
    }

    /** Downward positive, in the step that ends here. */
    double fallSpeed(int step) {
        return (at(step - 1).height() - at(step).height()) * rate;
    }

    /** The acceleration just after the start, downward positive. */
    double firstPull() {
        return (fallSpeed(3) - fallSpeed(2)) * rate;
    }

    /** The upward speed at the start, as it was before two steps of gravity. */
    double takeOff() {
        return 2 * firstPull() / rate - fallSpeed(2);
    }

    double runSpeed(int step) {
        return (at(step).x() - at(step - 1).x()) * rate;
    }

    double most(IntToDoubleFunction value) {
        return IntStream.rangeClosed(0, steps()).mapToDouble(value).max().orElseThrow();
    }

    long count(IntPredicate test) {
        return IntStream.rangeClosed(1, steps()).filter(test).count();
    }

    double rise() {
        return most(step -> at(step).height()) - at(0).height();
    }

    double lowest() {
        return -most(step -> -at(step).height());
    }

    double topFallSpeed() {
        return most(this::fallSpeed);
    }

    double topVy() {
        return most(step -> Math.abs(at(step).vy()));
    }

    double travel() {
        return last().x() - at(0).x();
    }

    boolean moves() {
        return count(step -> fallSpeed(step) != 0 || runSpeed(step) != 0) > 0;
    }

    long jumps() {
        IntPredicate kicked = step -> fallSpeed(step) < -KICK / 3 && fallSpeed(step - 1) - fallSpeed(step) > KICK;
        return count(step -> kicked.test(step) && !kicked.test(step - 1));
    }

    /** The speed at which its fall is held, if it is. */
    OptionalDouble cap() {
        double top = topFallSpeed();
        return top > 0 && count(step -> Math.abs(fallSpeed(step) - top) < 1e-6) >= 3
                ? OptionalDouble.of(top)
                : OptionalDouble.empty();
    }

    /** Whether it stands still through its last quarter of a second. */
    boolean endsAtRest() {
        return IntStream.rangeClosed(steps() - rate / 4, steps())
                .allMatch(step -> fallSpeed(step) == 0 && at(step).onGround());
    }

    /** How many steps took a large share off a rise, as a jump cut does. */
    long cuts() {
        return count(step -> fallSpeed(step - 1) < -40
                && fallSpeed(step) < 0
                && fallSpeed(step) > 0.8 * fallSpeed(step - 1) + 4000.0 / rate);
    }

    long flagChanges() {
        return count(step -> at(step).onGround() != at(step - 1).onGround());
    }

    /** The seconds that it spends in the air without rising or falling. */
    double timeHanging() {
        int moment = Math.max(1, rate / 50);
        return count(step -> step > moment
                        && !at(step).onGround()
                        && !at(step - moment).onGround()
                        && Math.abs(at(step).height() - at(step - moment).height()) < 0.05)
                / (double) rate;
    }

    long stepsAwayFromStart(ToDoubleFunction<Frame> position) {
        return count(step -> position.applyAsDouble(at(step)) != position.applyAsDouble(at(0)));
    }

    boolean keepsToWholePixels(ToDoubleFunction<Frame> position) {
        return count(step -> position.applyAsDouble(at(step)) % 1 != 0) == 0;
    }
}
