package hangtime.lessons;

import hangtime.engine.Control;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.stream.IntStream;

/** A jumper's trial, read for what a player would notice: the jumps, the misses and the flag. */
record Playthrough(Trial trial) {
    static Playthrough of(Page.Card card) {
        return new Playthrough(card.run());
    }

    JumperState step(int step) {
        return (JumperState) trial.step(step);
    }

    List<JumperState> states() {
        return trial.states().stream().map(JumperState.class::cast).toList();
    }

    /** The steps in which something happened. */
    List<Integer> stepsWith(JumpEvent event) {
        return IntStream.range(0, trial.samples().size())
                .filter(i -> step(i).events().contains(event))
                .boxed()
                .toList();
    }

    long jumps() {
        return states().stream().filter(JumperState::jumped).count();
    }

    long misses() {
        return trial.samples().stream()
                        .filter(sample -> sample.buttons().wasPressed(Control.JUMP))
                        .count()
                - jumps();
    }

    /** The greatest height from the last take-off on, or in the whole run if there was none. */
    double lastPeak() {
        double peak = 0;
        for (JumperState state : states()) {
            peak = Math.max(state.jumped() ? 0 : peak, state.height());
        }
        return peak;
    }

    /** The most steps for which any one fall lasted. */
    int longestFall() {
        return states().stream()
                .mapToInt(state -> state.timers().sinceFallBegan())
                .max()
                .orElseThrow();
    }

    /** How far sideways from its start the run ends. */
    double distance() {
        return Math.abs(trial.end().x() - trial.step(0).x());
    }

    boolean reachesTheFlag() {
        return trial.settings().get(JumperSpec.LEVEL).goal().stream()
                .anyMatch(
                        flag -> states().stream().anyMatch(state -> state.box().overlaps(flag)));
    }
}
