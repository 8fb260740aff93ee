package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.engine.Model;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.jumper.controller.JumperState;
import java.util.List;
import java.util.function.Consumer;

/** Runs a student's code as a game's controller. */
public interface GameRunner {
    /**
     * What some code did.
     *
     * @param states the start, and then the state after each step that was finished
     * @param troubles why it did not compile, or was stopped; empty if it took every step
     */
    record Outcome(List<JumperState> states, List<Trouble> troubles, boolean compiled) {}

    /** The code in these settings' level, with its pieces. It compiles and starts when its first step is asked for. */
    Model<JumperState> play(String code, Settings settings, RunWatcher watcher);

    /**
     * Takes the code through some input in these settings' level. The outcome comes later, on the presenters' thread.
     * With no steps, this finds whether it compiles.
     */
    void replay(String code, Settings settings, Script input, int steps, Consumer<Outcome> done);
}
