package hangtime.lab;

import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.RunWatcher;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import hangtime.game.GameCode;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.studio.GameRunner;

/** Runs games' controllers in the lab. */
public record LabGames(Lab lab) implements GameRunner {
    @Override
    public Model<JumperState> play(String code, Settings settings, RunWatcher watcher) {
        Program program = new Program(code, GameCode.given(code));
        return LiveRun.of(lab, program, program, watcher)
                .model(
                        ExerciseSimulator.Author.STUDENT,
                        settings,
                        Jumper.of(JumperSpec.tuning(settings)).start());
    }
}
