package hangtime.study;

import hangtime.course.code.CheckReport;
import hangtime.course.code.ExerciseSimulator;
import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import java.util.List;
import java.util.function.Consumer;

/** Runs students' programs. Each result comes later, on the presenters' thread, unless {@code failed} is told why not. */
public interface CodeRunner {
    /** Compiles and starts a program, and gives whatever stopped it. */
    void compile(
            Exercise exercise, String code, Settings settings, Consumer<List<Trouble>> done, Consumer<String> failed);

    void judge(Exercise exercise, String code, Consumer<CheckReport> done, Consumer<String> failed);

    /** A program and the exercise's solution, to be played side by side. */
    ExerciseSimulator.Programs play(Exercise exercise, String code, RunWatcher watcher);
}
