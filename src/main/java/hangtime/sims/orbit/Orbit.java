package hangtime.sims.orbit;

import static hangtime.engine.StepClock.DT;

import hangtime.engine.Assignment;
import hangtime.engine.Buttons;
import hangtime.engine.Model;
import hangtime.engine.Point;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.text.ConflictException;
import hangtime.text.Unit;
import java.util.List;
import java.util.Optional;

/** A moon that is launched sideways from above a fixed planet, and pulled towards its centre by gm / r². */
public record Orbit(double gm, double radius, double speed, double planetRadius) implements Model<Moon> {
    static final Quantity GM = Quantity.of("gm", "GM", Unit.GRAVITATIONAL_PARAMETER, 18_000_000, 0, 1e12)
            .sliding(0, 50_000_000, 500_000)
            .explained("The planet's strength: its gravity is this ÷ (distance from its centre)².");
    static final Quantity RADIUS = Quantity.of("radius", "Start distance", Unit.LENGTH, 200, 2, 100_000)
            .sliding(130, 800, 10)
            .explained("How far from the planet's centre the moon starts.");
    static final Quantity SPEED = Quantity.of("speed", "Speed", Unit.SPEED, 300, 0, 20_000)
            .sliding(0, 600, 5)
            .explained("How fast the moon is thrown sideways at the start.");
    static final Quantity PLANET_RADIUS = Quantity.of("planet-radius", "Planet radius", Unit.LENGTH, 50, 1, 50_000)
            .sliding(10, 120, 5)
            .explained("How big the planet is to crash into. It does not change the pull.");

    public static final Spec<Moon> SPEC = Spec.builder("orbit", "Orbit a planet", Orbit::of, new OrbitExplainer())
            .parameters(GM, RADIUS, SPEED, PLANET_RADIUS)
            .presets(List.of(
                    preset("crash", "Crash", 150),
                    preset("circle", "Circle", 300),
                    preset("ellipse", "Ellipse", 360),
                    preset("escape", "Escape", 450)))
            .readout("distance", "Distance", Unit.LENGTH, Moon::distance)
            .readout(
                    "nearest",
                    "Nearest distance",
                    Unit.LENGTH,
                    moon -> moon.log().nearest())
            .readout(
                    "farthest",
                    "Farthest distance",
                    Unit.LENGTH,
                    moon -> moon.log().farthest())
            .readout("laps", "Laps", Unit.NONE, moon -> moon.log().laps())
            .readout("period", "Period", Unit.TIME, moon -> moon.log().period())
            .verb("Launch")
            .build();

    /** A speed gives its shape only round the usual planet and from the usual distance, so a preset sets all four. */
    private static Preset preset(String name, String label, double speed) {
        return new Preset(
                name,
                label,
                List.of(
                        Assignment.of(GM, GM.defaultValue()),
                        Assignment.of(RADIUS, RADIUS.defaultValue()),
                        Assignment.of(SPEED, speed),
                        Assignment.of(PLANET_RADIUS, PLANET_RADIUS.defaultValue())));
    }

    static Orbit of(Settings settings) {
        if (settings.get(RADIUS) <= settings.get(PLANET_RADIUS)) {
            throw new ConflictException(
                    scale -> "The moon has to start outside the planet: make radius more than the planet-radius of %s."
                            .formatted(settings.show(PLANET_RADIUS, scale)));
        }
        return new Orbit(settings.get(GM), settings.get(RADIUS), settings.get(SPEED), settings.get(PLANET_RADIUS));
    }

    @Override
    public Moon start() {
        return new Moon(0, radius, speed, 0, false, new Moon.Log(0, radius, radius, 0, 0));
    }

    @Override
    public Moon step(Moon moon, Buttons buttons) {
        if (moon.onGround() || (gm == 0 && speed == 0)) {
            return moon;
        }
        double vx = moon.vx() + ax(moon) * DT;
        double vy = moon.vy() + ay(moon) * DT;
        Point to = new Point(moon.x() + vx * DT, moon.height() - vy * DT);
        return impact(Point.of(moon), to)
                .map(hit -> new Moon(hit.x(), hit.height(), 0, 0, true, logged(moon, hit)))
                .orElseGet(() -> new Moon(to.x(), to.height(), vx, vy, false, logged(moon, to)));
    }

    /** The size of the acceleration, which points at the planet's centre. */
    double pull(Moon moon) {
        return gm / (moon.distance() * moon.distance());
    }

    double ax(Moon moon) {
        return -pull(moon) * moon.x() / moon.distance();
    }

    /** Downward positive, so it has the sign of the height. */
    double ay(Moon moon) {
        return pull(moon) * moon.height() / moon.distance();
    }

    /** Where a move first meets the planet. The whole move is checked, so that a fast moon cannot tunnel. */
    private Optional<Point> impact(Point from, Point to) {
        double dx = to.x() - from.x();
        double dh = to.height() - from.height();
        double closing = -(from.x() * dx + from.height() * dh);
        double outside = from.x() * from.x() + from.height() * from.height() - planetRadius * planetRadius;
        double discriminant = closing * closing - (dx * dx + dh * dh) * outside;
        if (closing <= 0 || discriminant < 0) {
            return Optional.empty();
        }
        double share = outside / (closing + Math.sqrt(discriminant));
        return share <= 1 ? Optional.of(from.toward(to, share)) : Optional.empty();
    }

    private static Moon.Log logged(Moon moon, Point to) {
        Moon.Log log = moon.log();
        double distance = Math.sqrt(to.x() * to.x() + to.height() * to.height());
        // The moon goes clockwise from the top, so it is back there when x stops being negative.
        boolean lapped = moon.x() < 0 && to.x() >= 0;
        return new Moon.Log(
                log.steps() + 1,
                Math.min(log.nearest(), distance),
                Math.max(log.farthest(), distance),
                log.laps() + (lapped ? 1 : 0),
                lapped && log.laps() == 0 ? (log.steps() + moon.x() / (moon.x() - to.x())) * DT : log.period());
    }
}
