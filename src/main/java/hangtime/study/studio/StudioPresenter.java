package hangtime.study.studio;

import static hangtime.physics.Limits.clamp;

import hangtime.course.code.RunWatcher;
import hangtime.engine.Model;
import hangtime.engine.Settings;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.JumpArc;
import hangtime.game.Stage;
import hangtime.journal.Games;
import hangtime.levels.Level;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.study.Presenter;
import hangtime.text.BadInputException;
import hangtime.text.ConflictException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The game that is open, saved as it changes, with undo. Everything that one drag or key press changes is one step, and
 * so is a stretch of typing in the code. It outlives its screen, and keeps the undo of each game that has been open.
 */
public final class StudioPresenter extends Presenter {

    /** A game, and which of its levels is showing. */
    private record Step(Game game, int stage) {}

    private final Games games;
    private final GameRunner runner;
    private final Map<String, UndoHistory<Step>> histories = new HashMap<>();
    private final GameCodePresenter code = new GameCodePresenter(this);
    private Step now;
    /** The open game when it was last saved, or else as it was opened. */
    private Game kept;

    private int edits;
    private boolean endedABest;
    private boolean inGesture;
    private boolean typing;
    /** Whether the code has been changed since an undo last kept it as an earlier version. */
    private boolean codeIsNew;

    private @Nullable Settings arcDesign;
    private Optional<JumpArc> slidersArc = Optional.empty();

    /** The first game is not saved until it changes. */
    public StudioPresenter(Games games, Game first, GameRunner runner) {
        this.games = games;
        this.runner = runner;
        now = new Step(first, 0);
        kept = first;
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

    /** Goes up with each change that the student makes, which a best run or a map that is read again is not. */
    public int edits() {
        return edits;
    }

    /** Whether the latest edit left the level without the best time that it had. */
    public boolean endedABest() {
        return endedABest;
    }

    public GameRunner runner() {
        return runner;
    }

    public GameCodePresenter code() {
        return code;
    }

    /** The jump's arc under the game's controller. Code has none until it has been run, or if it does not jump. */
    public Optional<JumpArc> arc() {
        if (game().isCoded()) {
            return code.arc();
        }
        if (!game().design().equals(arcDesign)) {
            arcDesign = game().design();
            slidersArc = Optional.of(JumpArc.of(arcDesign));
        }
        return slidersArc;
    }

    /** A level under the game's controller, whichever that is. Only code has anything to tell the watcher. */
    public Model<JumperState> model(Stage stage, RunWatcher watcher) {
        Settings settings = game().settingsIn(stage);
        return game().isCoded() ? runner.play(game().code(), settings, watcher) : JumperSpec.SPEC.model(settings);
    }

    /** Saves the open game, and turns to another. */
    public void open(Game other) {
        requirePlayable(other);
        endStep();
        games.seal(game());
        kept = other;
        show(new Step(other, 0));
    }

    public void showStage(int index) {
        show(new Step(game(), clamp(index, 0, game().stages().size() - 1)));
    }

    /** Adds a level after the others, under a name that none of them has, and shows it. */
    public void addStage(Stage stage) {
        change(game().withStageAdded(stage), game().stages().size());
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
        change(changed, Math.min(stageIndex(), changed.stages().size() - 1));
    }

    /** The same, and shows one of its levels. */
    public void change(Game changed, int stage) {
        if (changed.equals(game())) {
            return;
        }
        requirePlayable(changed);
        // A step for each key would soon push a tuned jump out of the history.
        boolean typed = changed.withCode(game().code()).equals(game());
        if (!inGesture && !(typed && typing)) {
            history().remember(now);
        }
        inGesture = true;
        typing = typed;
        edits++;
        endedABest = stage == stageIndex()
                && changed.stages().size() == game().stages().size()
                && game().bestIn(stage()).isPresent()
                && changed.bestIn(changed.stages().get(stage)).isEmpty();
        codeIsNew |= !changed.code().equals(game().code());
        show(new Step(changed, stage));
    }

    /** Takes a changed game as a step of undo by itself. */
    public void changeInOneStep(Game changed) {
        endStep();
        change(changed);
        endStep();
    }

    /** Takes a game that writes over some work. That is one step of undo, and the work is kept as an earlier version. */
    public void replace(Game changed) {
        endStep();
        games.seal(game());
        change(changed);
        endStep();
    }

    /** Takes what its maps' files now hold. That is no step of undo, and their art alone is nothing to save. */
    public void refresh(Game changed) {
        requirePlayable(changed);
        if (!hasUnsavedChanges() && withoutArt(changed).equals(withoutArt(kept))) {
            kept = changed;
        }
        show(new Step(changed, stageIndex()));
        save();
    }

    private static List<Level> withoutArt(Game game) {
        return game.stages().stream().map(Stage::tiles).toList();
    }

    /** A best run is no step of undo. */
    public void keepBest(BestRun run) {
        show(new Step(game().withBest(run), stageIndex()));
        endGesture();
    }

    /** The next change will be a step of its own, unless it goes on with some typing. This is also a moment to save. */
    public void endGesture() {
        inGesture = false;
        save();
    }

    /** The next change will be a step of its own, whatever it is. */
    public void endStep() {
        typing = false;
        endGesture();
    }

    public boolean hasUnsavedChanges() {
        return !game().equals(kept);
    }

    /** Saves the game if it has changed. A gesture that is under way stays one step. */
    public void save() {
        if (hasUnsavedChanges()) {
            kept = game();
            games.save(kept);
            changed();
        }
    }

    public boolean canUndo() {
        return history().canUndo();
    }

    public boolean canRedo() {
        return history().canRedo();
    }

    public void undo() {
        if (canUndo()) {
            travel(history()::undo);
        }
    }

    public void redo() {
        if (canRedo()) {
            travel(history()::redo);
        }
    }

    private void travel(UnaryOperator<Step> move) {
        Step step = move.apply(now);
        edits++;
        endedABest = false;
        // The next change will end the way back by redo, and one step may hold a great deal of typing.
        if (codeIsNew && !step.game().code().equals(game().code())) {
            codeIsNew = false;
            save();
            games.seal(game());
        }
        show(new Step(step.game().withBests(game().bests()), step.stage()));
        endStep();
    }

    private UndoHistory<Step> history() {
        return histories.computeIfAbsent(game().id(), id -> new UndoHistory<>());
    }

    private static void requirePlayable(Game game) {
        for (Stage stage : game.stages()) {
            try {
                JumperSpec.SPEC.model(game.settingsIn(stage));
            } catch (ConflictException noRoom) {
                throw new BadInputException(
                        "There is no room for that in “%s”. %s".formatted(stage.name(), noRoom.reason()));
            }
        }
    }

    private void show(Step shown) {
        boolean another = !shown.game().id().equals(game().id());
        now = shown;
        if (another) {
            code.unload();
        }
        changed();
    }
}
