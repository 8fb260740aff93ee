package hangtime.draw;

import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Point;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Scale;
import hangtime.engine.Settings;
import java.util.List;
import java.util.Set;

/** What a painter is asked to draw: an experiment as it stands, and how the viewer wants to see it. */
public record Picture<S extends Motion>(Experiment<S> experiment, Scale scale, Set<Instrument> instruments) {
    public List<Runner<S>> runners() {
        return experiment.runners();
    }

    public Settings settings() {
        return experiment.settings();
    }

    public boolean shows(Instrument instrument) {
        return instruments.contains(instrument);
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
}
