package hangtime.engine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A simulator in use: its bodies on one clock, the buttons that are down, and the trails left so far. */
public final class Experiment<S extends Motion> {
    private static final int THROWS_KEPT = 200;
    private static final int JUMPS_KEPT = 3;

    private final Spec<S> spec;
    private final List<Lane> lanes;
    private final Trails<S> trails;
    private final Set<Control> down = EnumSet.noneOf(Control.class);
    private Settings settings;
    private List<Runner<S>> runners = List.of();
    private StepClock clock = new StepClock(StepClock.RATE);
    private int rate = StepClock.RATE;
    private long step;
    private boolean started;

    public Experiment(Spec<S> spec, Settings settings, List<Lane> lanes) {
        this.spec = spec;
        this.lanes = lanes;
        this.settings = settings;
        this.trails = new Trails<>(spec.isPlayed() ? JUMPS_KEPT : THROWS_KEPT);
        rewind(Script.EMPTY);
    }

    public Spec<S> spec() {
        return spec;
    }

    public Settings settings() {
        return settings;
    }

    public List<Runner<S>> runners() {
        return runners;
    }

    /** Earlier flights. The list is replaced, never changed, so a canvas can tell when to draw them again. */
    public List<Trail<S>> trails() {
        return trails.all();
    }

    /** The highest that any finished flight has gone since the trails were last cleared. */
    public double bestPeak() {
        return trails.bestPeak();
    }

    /** False while a throw waits to be launched. */
    public boolean isStarted() {
        return started;
    }

    public boolean isMoving() {
        return started && !runners.stream().allMatch(runner -> runner.run().isSettled());
    }

    /** Where to draw a body: between its last two states, by as much as the clock is into the next step. */
    public Point position(Runner<S> runner) {
        Run<S> run = runner.run();
        if (!started || run.isSettled()) {
            return Point.of(runner.state());
        }
        double laneSteps = (step + clock.fraction()) * run.model().rate() / rate;
        return Point.of(run.before().state())
                .toward(Point.of(runner.state()), laneSteps - run.now().step());
    }

    /** Starts again from the beginning, keeping the last throw as a trail. */
    public void launch(Script script) {
        rewind(script);
        started = true;
        // The same throw again would only hide its own trail.
        trails.removeIf(
                trail -> runners.stream().anyMatch(runner -> repeats(runner.label(), runner.settings(), trail)));
    }

    /**
     * Changes the settings. A steered body carries on where it can, and a throw goes back to wait at its start.
     *
     * @throws BadInputException if the settings cannot go together, and then nothing has changed
     */
    public void change(List<? extends Assignment<?>> assignments) {
        Settings changed = spec.apply(settings, assignments);
        lanes.forEach(lane -> spec.model(spec.apply(changed, lane.assignments())));
        Settings previous = settings;
        settings = changed;
        if (changed.equals(previous)) {
            return;
        }
        if (spec.isPlayed() && spec.carriesOn(previous, changed)) {
            for (int i = 0; i < lanes.size(); i++) {
                runners.get(i).run().retune(spec.apply(changed, lanes.get(i).assignments()));
            }
        } else {
            if (spec.isPlayed()) {
                clearTrails();
            }
            rewind(Script.EMPTY);
        }
    }

    public void clearTrails() {
        trails.clear();
    }

    /** Presses or releases a button just before the next step. */
    public void press(Control control, boolean pressed) {
        if (pressed ? down.add(control) : down.remove(control)) {
            started = true;
            runners.forEach(runner -> runner.run().hold(down));
        }
    }

    public void releaseAll() {
        List.copyOf(down).forEach(control -> press(control, false));
    }

    /** Lets one drawn frame's worth of time pass. */
    public void advance(long elapsedNanos) {
        for (int due = clock.advance(elapsedNanos); due > 0 && isMoving(); due--) {
            step();
        }
    }

    private void step() {
        step++;
        for (Runner<S> runner : runners) {
            Run<S> run = runner.run();
            // A body with a slower rate of its own sits out some of the clock's steps.
            if (step * run.model().rate() / rate > run.now().step()) {
                run.step();
                if (spec.isPlayed()) {
                    Flight.justLanded(run, runner.label())
                            .ifPresent(flight -> trails.add(new Trail<>(flight, trails.freeStyle(List.of()))));
                }
            }
        }
    }

    private void rewind(Script script) {
        if (started && !spec.isPlayed()) {
            runners.forEach(runner -> trails.add(new Trail<>(runner.wholeFlight(), runner.style())));
        }
        List<Runner<S>> fresh = new ArrayList<>();
        for (Lane lane : lanes) {
            Settings own = spec.apply(settings, lane.assignments());
            int style = trails.all().stream()
                    .filter(trail -> repeats(lane.label(), own, trail))
                    .map(Trail::style)
                    .findFirst()
                    .orElseGet(() ->
                            trails.freeStyle(fresh.stream().map(Runner::style).toList()));
            Flight<S> forecast = spec.isPlayed() ? null : Flight.forecast(spec, lane.label(), own, script);
            fresh.add(new Runner<>(lane.label(), new Run<>(spec, own, script), style, forecast));
        }
        runners = List.copyOf(fresh);
        rate = runners.stream()
                .mapToInt(runner -> runner.run().model().rate())
                .max()
                .orElseThrow();
        clock = new StepClock(rate);
        step = 0;
        started = false;
        down.clear();
    }

    private boolean repeats(String lane, Settings own, Trail<S> trail) {
        return !spec.isPlayed()
                && trail.flight().lane().equals(lane)
                && trail.flight().first().settings().equals(own);
    }
}
