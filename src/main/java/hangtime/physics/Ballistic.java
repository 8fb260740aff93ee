package hangtime.physics;

/**
 * Motion under steady gravity, worked out exactly rather than in steps.
 *
 * @param fallGravity the gravity on the way down
 * @param maxFall the speed that a fall is capped at, which may be infinite
 */
public record Ballistic(double gravity, double fallGravity, double maxFall) {
    public static Ballistic under(double gravity) {
        return new Ballistic(gravity, gravity, Double.POSITIVE_INFINITY);
    }

    /** How far a body that starts at {@code vy} has risen after a time. It is negative once the body is lower. */
    public double rise(double vy, double seconds) {
        double rising = vy < 0 ? Math.min(seconds, -vy / gravity) : 0;
        double fromSpeed = Math.max(0, vy);
        double falling = seconds - rising;
        double speedingUp = fromSpeed < maxFall ? Math.min(falling, (maxFall - fromSpeed) / fallGravity) : 0;
        double capped = falling > speedingUp ? (falling - speedingUp) * maxFall : 0;
        return -(vy * rising + gravity * rising * rising / 2)
                - (fromSpeed * speedingUp + fallGravity * speedingUp * speedingUp / 2)
                - capped;
    }
}
