package hangtime.study.studio;

import hangtime.course.code.RunWatcher;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.Stage;
import hangtime.journal.Games;
import hangtime.levels.Level;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.Presenter;
import java.util.ArrayDeque;
import java.util.Deque;

/** The game that is open, saved as it changes, with undo. Everything that one drag or key press changes is one step. */
public final class StudioPresenter extends Presenter {
    private static final int STEPS_KEPT = 200;

    /** A game, and which of its levels is showing. */
    private record Step(Game game, int stage) {}

    private final Games games;
    private final GameRunner runner;
    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private Step now;
    private boolean inGesture;

    public StudioPresenter(Games games, Game first, GameRunner runner) {
        this.games = games;
        this.runner = runner;
        now = new Step(first, 0);
    }

    public Game game() {
        return now.game();
    }

    public int stageIndex() {
        return now.stage();
    }

    public Stage stage() {
        return game().stages().get(stageIndex());
    }

    public Level level() {
        return stage().level();
    }

    /** The sliders, in the level that is showing. */
    public Settings settings() {
        return game().settingsIn(stage());
    }

    public GameRunner runner() {
        return runner;
    }

    /** A level under the game's controller, whichever that is. Only code has anything to tell the watcher. */
    public Model<JumperState> model(Stage stage, RunWatcher watcher) {
        Settings settings = game().settingsIn(stage);
        return game().controller() == Game.Controller.CODE
                ? runner.play(game().code(), settings, watcher)
                : JumperSpec.SPEC.model(settings);
    }

    public void showStage(int index) {
        show(new Step(game(), index));
    }

    /** Takes new sliders, and the level that comes with them. */
    public void change(Settings changed) {
        change(game().withDesign(changed).withStage(stageIndex(), stage().withLevel(changed.get(JumperSpec.LEVEL))));
    }

    /**
     * Takes a changed game.
     *
     * @throws BadInputException if one of its levels could not be played, and then nothing has changed
     */
    public void change(Game changed) {
        if (changed.equals(game())) {
            return;
        }
        changed.stages().forEach(stage -> JumperSpec.SPEC.model(changed.settingsIn(stage)));
        if (!inGesture) {
            past.push(now);
        }
        if (past.size() > STEPS_KEPT) {
            past.removeLast();
        }
        inGesture = true;
        future.clear();
        show(new Step(changed, Math.min(stageIndex(), changed.stages().size() - 1)));
    }

    /** A best run is no step of undo. */
    public void keepBest(BestRun run) {
        show(new Step(game().withBest(run), stageIndex()));
        endGesture();
    }

    /** The next change will be a step of its own. This is also the moment to save. */
    public void endGesture() {
        inGesture = false;
        games.save(game());
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    private void travel(Deque<Step> toward, Deque<Step> behind) {
        if (!toward.isEmpty()) {
            behind.push(now);
            Step step = toward.pop();
            show(new Step(step.game().withBests(game().bests()), step.stage()));
            endGesture();
        }
    }

    private void show(Step shown) {
        now = shown;
        changed();
    }
}
