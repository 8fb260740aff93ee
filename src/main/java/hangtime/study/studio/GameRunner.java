package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import hangtime.sims.jumper.controller.JumperState;

/** Runs a student's code as a game's controller. */
public interface GameRunner {
    /** The code in these settings' level, with its pieces. It compiles and starts when its first step is asked for. */
    Model<JumperState> play(String code, Settings settings, RunWatcher watcher);
}
