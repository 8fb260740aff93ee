package hangtime.draw;

import hangtime.engine.Experiment;
import hangtime.engine.Flight;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Spec;
import hangtime.engine.Trail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The latest throws of an experiment, earlier and present, and the settings that tell them apart. */
public final class RecentRuns<S extends Motion> {
    /** One run, and the moment of it that has been reached. */
    public record Entry<S extends Motion>(Flight<S> flight, int style, Sample<S> reached, boolean earlier) {}

    private final Spec<S> spec;
    private final List<Entry<S>> entries;

    public RecentRuns(Experiment<S> experiment, int most) {
        spec = experiment.spec();
        List<Entry<S>> all = new ArrayList<>();
        for (Trail<S> trail : experiment.trails()) {
            all.add(new Entry<>(trail.flight(), trail.style(), trail.flight().last(), true));
        }
        for (Runner<S> runner : experiment.runners()) {
            all.add(new Entry<>(
                    runner.wholeFlight(), runner.style(), runner.run().now(), false));
        }
        entries = all.subList(Math.max(0, all.size() - most), all.size());
    }

    /** Oldest first, so the present runs come last. */
    public List<Entry<S>> entries() {
        return entries;
    }

    /** What was changed between two runs of one body. What only differs between bodies is in their labels already. */
    public Stream<Parameter<?>> changedParameters() {
        return spec.parameters().stream().filter(this::differsWithinALane);
    }

    private boolean differsWithinALane(Parameter<?> parameter) {
        Map<String, Object> firstByLane = new HashMap<>();
        for (Entry<S> entry : entries) {
            Object value = entry.flight().settings().get(parameter);
            if (!firstByLane
                    .computeIfAbsent(entry.flight().lane(), lane -> value)
                    .equals(value)) {
                return true;
            }
        }
        return false;
    }
}
