package hangtime.draw;

import hangtime.engine.Buttons;
import hangtime.engine.Flight;
import hangtime.engine.Forces;
import hangtime.engine.Motion;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.text.Numbers;
import hangtime.text.Unit;
import java.util.function.ToDoubleFunction;

/** Velocity, acceleration and force arrows on a body, each with its number. */
record Arrows<S extends Motion>(Pen pen, Area view, Picture<S> picture, Labels labels) {
    /** The length of the arrow for a usual speed, and for a body's weight. */
    private static final double USUAL = 56;

    private static final double LONGEST = 130;
    private static final double STEERED_SPEED = 700;

    /** Forces and acceleration stand to either side of the body, so that three arrows downward can be told apart. */
    private static final double ASIDE = 26;

    /** On a ramp or in orbit the forces point away from the body, from this far out so that it hides none of them. */
    private static final double CLEAR_OF_BODY = 16;

    /** There, acceleration runs alongside the other arrows, at this distance. */
    private static final double ALONGSIDE = 16;

    /** A body that speeds up for ever has no usual speed, so this stands in for it. */
    private static final double RUNAWAY_SPEED = 600;

    void paint(Runner<S> runner, double x, double y) {
        S state = runner.state();
        boolean travels = travels(runner);
        if (travels && !view.contains(x, y)) {
            return;
        }
        if (picture.shows(Instrument.VELOCITY) && state.speed() > 0) {
            double scale = USUAL / usualSpeed();
            String label = "v " + Unit.SPEED.format(state.speed(), picture.scale(), 0);
            arrow(x, y, state.vx() * scale, state.vy() * scale, Role.GOOD, label);
        }
        if (!picture.shows(Instrument.ACCELERATION) && !picture.shows(Instrument.FORCES)) {
            return;
        }
        Forces forces = nextForces(runner.run());
        if (picture.shows(Instrument.ACCELERATION)) {
            paintAcceleration(forces, x, y, travels);
        }
        if (picture.shows(Instrument.FORCES)) {
            paintForces(forces, x, y, travels);
        }
    }

    private void paintAcceleration(Forces forces, double x, double y, boolean travels) {
        double gravity = strongestAtStart(atStart -> 1);
        double scale = gravity == 0 ? 0 : USUAL * 0.8 / gravity;
        String size = Unit.ACCELERATION.format(Math.hypot(forces.ax(), forces.ay()), picture.scale(), 0);
        double towards = Math.atan2(forces.ay(), forces.ax());
        double shift = picture.shows(Instrument.FORCES) || picture.shows(Instrument.VELOCITY) ? ALONGSIDE : 0;
        double fromX = x + (travels ? shift * Math.sin(towards) : ASIDE);
        double fromY = y - (travels ? shift * Math.cos(towards) : 0);
        arrow(fromX, fromY, forces.ax() * scale, forces.ay() * scale, Role.WARM, "a " + size);
    }

    private void paintForces(Forces forces, double x, double y, boolean travels) {
        double weight = strongestAtStart(Forces::mass);
        double scale = weight == 0 ? 0 : USUAL * forces.mass() / weight;
        for (Forces.Push push : forces.pushes()) {
            String size = Numbers.steady(forces.newtons(push), 1) + " N";
            double out = CLEAR_OF_BODY / Math.hypot(push.ax(), push.ay());
            double fromX = travels ? x + push.ax() * out : x - ASIDE;
            double fromY = travels ? y + push.ay() * out : y;
            Role role = push.name().equals("weight") ? Role.BAD : Role.ACCENT;
            arrow(fromX, fromY, push.ax() * scale, push.ay() * scale, role, push.name() + " " + size);
        }
    }

    /** The next step is taken under the settings in force, unless it has been taken already. */
    private Forces nextForces(Run<S> run) {
        Sample<S> now = run.now();
        Settings next = now.step() == run.trace().lastStep()
                ? run.settings()
                : run.trace().at(now.step() + 1).settings();
        return forces(new Sample<>(now.step(), now.time(), now.state(), now.buttons(), next));
    }

    /** The greatest acceleration that one force gives any body at its start, times a factor such as its mass. */
    private double strongestAtStart(ToDoubleFunction<Forces> factor) {
        double strongest = 0;
        for (Runner<S> runner : picture.runners()) {
            Forces atStart = forces(new Sample<>(0, 0, runner.run().model().start(), Buttons.NONE, runner.settings()));
            for (Forces.Push push : atStart.pushes()) {
                strongest = Math.max(strongest, factor.applyAsDouble(atStart) * Math.hypot(push.ax(), push.ay()));
            }
        }
        return strongest;
    }

    private Forces forces(Sample<S> sample) {
        return picture.experiment().spec().explainer().forces(sample);
    }

    private boolean travels(Runner<S> runner) {
        return picture.pathExplainer(runner.settings()).isPresent();
    }

    /** A throw is fastest at one end or the other. */
    private double usualSpeed() {
        double fastest = 1;
        for (Runner<S> runner : picture.runners()) {
            Flight<S> flight = runner.forecast();
            if (flight == null) {
                fastest = Math.max(fastest, STEERED_SPEED);
            } else {
                double atEnd = flight.after(flight.duration() - 0.02).state().speed();
                fastest = Math.max(fastest, flight.first().state().speed());
                fastest = Math.max(fastest, flight.ended() ? atEnd : Math.min(atEnd, RUNAWAY_SPEED));
            }
        }
        return Math.max(fastest, 300);
    }

    private void arrow(double x, double y, double dx, double dy, Role role, String label) {
        Rgb colour = pen.colour(role);
        double full = Math.hypot(dx, dy);
        double length = Math.min(full, LONGEST);
        double alongX = full == 0 ? 0 : dx / full;
        double alongY = full == 0 ? 0 : dy / full;
        double tipX = x + alongX * length;
        double tipY = y + alongY * length;
        if (length == 0) {
            pen.dot(x, y, 1.5, colour);
        } else {
            pen.arrow(Stroke.solid(colour, 3), x, y, tipX, tipY);
        }
        // In short pieces, since the box round a slanting arrow is mostly empty.
        for (double along = length; along > 0; along -= 10) {
            labels.keepClearOf(Area.around(x + alongX * along, y + alongY * along, 5));
        }
        boolean slanting = Math.abs(alongX) > 0.05 && travels(picture.runners().get(0));
        boolean left = slanting ? dx < 0 : role == Role.BAD || role == Role.ACCENT || x + 110 > view.right();
        labels.beside(label, tipX, tipY, left ? -1 : 1, colour);
    }
}
