package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.course.quiz.Outcome;
import hangtime.engine.Model;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.jumper.controller.JumperState;
import java.util.function.Consumer;

/** For games that only the sliders move. */
final class NoCode implements GameRunner {
    @Override
    public Model<JumperState> play(String code, Settings settings, RunWatcher watcher) {
        throw new AssertionError("No code should run");
    }

    @Override
    public void replay(String code, Settings settings, Script input, int steps, Consumer<Outcome> done) {
        throw new AssertionError("No code should run");
    }
}
