package hangtime.draw;

import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.PathExplainer;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.text.Scale;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/**
 * What a painter is asked to draw: an experiment as it stands, and how the viewer wants to see it.
 *
 * @param mystery whether the settings are a secret
 * @param calm whether to leave out motion that is only decoration
 */
public record Picture<S extends Motion>(
        Experiment<S> experiment,
        Scale scale,
        Set<Instrument> instruments,
        List<Guide> guides,
        boolean mystery,
        boolean calm) {
    public List<Runner<S>> runners() {
        return experiment.runners();
    }

    public Settings settings() {
        return experiment.settings();
    }

    public boolean shows(Instrument instrument) {
        return instruments.contains(instrument);
    }

    /** The greatest height of the guides and ghosts, which a camera has to leave room for. */
    public double highestExtra() {
        double highest = 0;
        for (Guide guide : guides) {
            highest = Math.max(highest, guide.highest());
        }
        for (Trail<S> ghost : experiment.ghosts()) {
            highest = Math.max(highest, ghost.flight().ended() ? ghost.flight().peak() : 0);
        }
        return highest;
    }

    /** Where a body is, and then the path that it took to get there. */
    public double[] pathSoFar(Runner<S> runner, long fromStep, Camera camera) {
        Polyline path = new Polyline();
        for (Sample<S> sample :
                runner.run().trace().between(fromStep, runner.run().before().step())) {
            path.add(camera.x(sample.state().x()), camera.y(sample.state().height()));
        }
        Point now = experiment.position(runner);
        path.add(camera.x(now.x()), camera.y(now.height()));
        return path.points();
    }

    /** The explainer for a body that leaves the level floor behind under these settings, as on a ramp or in orbit. */
    Optional<PathExplainer<S>> pathExplainer(Settings settings) {
        return PathExplainer.of(experiment.spec(), settings);
    }

    /** The formula's height for a body's present flight, by the time on the run's own clock. */
    Optional<DoubleUnaryOperator> exactHeight(Runner<S> runner) {
        List<Sample<S>> flight = experiment.flightSoFar(runner);
        if (!shows(Instrument.EXACT)
                || flight.size() < 2
                || (!experiment.spec().isPlayed() && flight.get(0).step() > 0)) {
            return Optional.empty();
        }
        double start = flight.get(0).time();
        S latest = flight.get(flight.size() - 1).state();
        double floor = latest.onGround() ? Math.min(flight.get(0).state().height(), latest.height()) : 0;
        return experiment
                .spec()
                .explainer()
                .exactHeight(flight)
                .map(height -> time -> Math.max(floor, height.applyAsDouble(time - start)));
    }
}
