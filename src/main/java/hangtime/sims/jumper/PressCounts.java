package hangtime.sims.jumper;

import hangtime.engine.Control;
import hangtime.engine.Sample;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.OptionalDouble;

/** How a run's presses of jump went. A miss is a press that never became a jump. */
record PressCounts(int jumps, int misses) {
    static PressCounts of(List<Sample<JumperState>> samples) {
        int presses = 0;
        int jumps = 0;
        for (Sample<JumperState> sample : samples) {
            presses += sample.buttons().wasPressed(Control.JUMP) ? 1 : 0;
            jumps += sample.state().jumped() ? 1 : 0;
        }
        boolean waiting = samples.get(samples.size() - 1).state().timers().buffer() > 0;
        return new PressCounts(jumps, Math.max(0, presses - jumps - (waiting ? 1 : 0)));
    }

    /** When the body first touched the level's flag. */
    static OptionalDouble goalTime(List<Sample<JumperState>> samples) {
        return samples.stream()
                .filter(sample -> sample.state().tally().finished())
                .mapToDouble(Sample::time)
                .findFirst();
    }
}
