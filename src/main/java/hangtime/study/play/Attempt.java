package hangtime.study.play;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.draw.Area;
import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Explainer;
import hangtime.engine.Lane;
import hangtime.engine.Model;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.game.BestRun;
import hangtime.game.Stage;
import hangtime.game.StudioLevels;
import hangtime.levels.Level;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumpSounds;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sound.Speaker;
import hangtime.study.studio.StudioPresenter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One go at a level, from its start to its flag. The game takes steps only while it is {@link Phase#RUNNING}. */
final class Attempt {
    /** Where a go has got to. */
    enum Phase {
        /** A student's code is being compiled. */
        STARTING,
        /** Waiting for the first key. */
        READY,
        RUNNING,
        /** Showing where the spikes were touched. */
        HURT,
        /** Taking the camera back to where the body starts again. */
        RETURNING,
        FINISHED,
        /** A student's code has broken down. */
        STOPPED
    }

    static final double HURT_SECONDS = 0.35;
    static final double RETURN_SECONDS = 0.3;
    private static final double PATIENCE_SECONDS = 0.4;

    private final Stage stage;
    private final Settings settings;
    private final String conditions;
    private final Optional<BestRun> best;
    private final int coins;
    private final String idea;
    private final OptionalDouble roof;
    private final Speaker speaker;
    private final Model<JumperState> model;
    private final Experiment<JumperState> experiment;
    private final FollowCamera camera;
    private final Effects effects;
    private final List<Point> path = new ArrayList<>();
    private Phase phase = Phase.STARTING;
    private double phaseBegan;
    private Set<Control> held = Set.of();
    private List<Trouble> troubles = List.of();
    private JumperState before;
    private JumperState state;
    private long steps;
    private double steppedAt;

    Attempt(StudioPresenter studio, Stage stage, Speaker speaker, Area screen, boolean calm) {
        this.stage = stage;
        this.speaker = speaker;
        settings = studio.game().settingsIn(stage);
        conditions = studio.game().conditionsIn(stage);
        best = studio.game().bestIn(stage);
        coins = stage.level() instanceof TileLevel tiles ? tiles.count(Piece.COIN) : 0;
        idea = Stream.of(StudioLevels.values())
                .filter(builtIn -> builtIn.level().equals(stage.level()))
                .map(StudioLevels::idea)
                .findFirst()
                .orElse("");
        roof = Cave.roofOf(stage.level());
        effects = new Effects(stage.level());
        model = studio.model(stage, new Watcher());
        // Asking for the first step is what compiles the code, so a mistake shows before any key is pressed.
        model.ask(0, () -> List.of(Buttons.NONE));
        state = model.start();
        before = state;
        notePlace();
        camera = new FollowCamera(settings, screen);
        camera.moveTo(Point.of(state), 1, calm);
        Spec<JumperState> spec = Spec.builder("play", "Play", any -> new Timed(), Explainer.<JumperState>none())
                .controls(JumperSpec.SPEC.controls().toArray(Control[]::new))
                .build();
        experiment = new Experiment<>(spec, settings, Lane.SINGLE);
    }

    Stage stage() {
        return stage;
    }

    Level level() {
        return stage.level();
    }

    /** What a built-in level shows off. It is empty for any other. */
    String idea() {
        return idea;
    }

    /** The height below which the level is a cave, if any of it is. */
    OptionalDouble roof() {
        return roof;
    }

    Settings settings() {
        return settings;
    }

    Phase phase() {
        return phase;
    }

    double secondsInPhase() {
        return effects.now() - phaseBegan;
    }

    /** Whether the game is waiting on a step of a student's code, as it does until an endless loop is stopped. */
    boolean isHeldUp() {
        return phase == Phase.RUNNING && effects.now() - Math.max(steppedAt, phaseBegan) > PATIENCE_SECONDS;
    }

    JumperState state() {
        return state;
    }

    long steps() {
        return steps;
    }

    int coinsInLevel() {
        return coins;
    }

    /** The best run from before this one. */
    Optional<BestRun> best() {
        return best;
    }

    List<Trouble> troubles() {
        return troubles;
    }

    FollowCamera camera() {
        return camera;
    }

    Effects effects() {
        return effects;
    }

    /** The last state before the latest step, which after a death is the last one that was alive. */
    JumperState before() {
        return before;
    }

    /** Where to draw the body, which in a run is between two steps. */
    Point position() {

        return phase == Phase.RUNNING && !state.restarted() && !isHeldUp()
                ? experiment.position(experiment.runners().get(0))
                : Point.of(state);
    }

    Optional<Ghost> ghost() {
        double moment = phase == Phase.RUNNING ? experiment.playback().stepsShown() : (double) steps;
        return steps == 0 || phase == Phase.FINISHED ? Optional.empty() : best.flatMap(run -> Ghost.of(run, moment));
    }

    BestRun run() {
        return new BestRun(
                conditions, steps, state.tally().coins().size(), state.tally().deaths(), List.copyOf(path));
    }

    /** Says which buttons are down. The game hears of them only while it can act on them. */
    void hold(Set<Control> controls) {
        held = controls;
        if (phase == Phase.READY && !held.isEmpty()) {
            enter(Phase.RUNNING);
        }
        if (phase == Phase.RUNNING) {
            for (Control control : Control.values()) {
                experiment.press(control, held.contains(control));
            }
        }
    }

    void advance(long elapsedNanos, boolean calm) {
        double seconds = Math.min(0.25, (double) elapsedNanos / StepClock.NANOS_PER_SECOND);
        effects.pass(seconds);
        switch (phase) {
            case STARTING -> resumeIf(model.isReady(), Phase.READY);
            case RUNNING -> experiment.advance(elapsedNanos);
            case HURT -> resumeIf(secondsInPhase() >= HURT_SECONDS, Phase.RETURNING);
            case RETURNING -> {
                camera.moveTo(Point.of(state), calm ? 1 : FollowCamera.share(seconds, RETURN_SECONDS / 5), calm);
                resumeIf(secondsInPhase() >= RETURN_SECONDS, Phase.RUNNING);
            }
            case READY, FINISHED, STOPPED -> {}
        }
        if (phase == Phase.RUNNING) {
            camera.follow(position(), state, seconds, calm);
        }
        if (model.hasFailed() && phase != Phase.STOPPED && phase != Phase.FINISHED) {
            enter(Phase.STOPPED);
        }
    }

    private void resumeIf(boolean due, Phase next) {
        if (due) {
            enter(next);
            hold(held);
        }
    }

    private void enter(Phase next) {
        phase = next;
        phaseBegan = effects.now();
        // This stops the clock at the very step of a death or a finish.
        experiment.playback().setPaused(next != Phase.RUNNING);
    }

    private void notice(JumperState next) {
        before = state;
        state = next;
        steps++;
        steppedAt = effects.now();
        if (steps % BestRun.STEPS_APART == 0 && steps <= Ghost.STEPS_KEPT) {
            notePlace();
        }
        effects.notice(before, state, steps);
        JumpSounds.of(state).forEach(speaker::play);
        if (state.tally().finished()) {
            enter(Phase.FINISHED);
        } else if (state.restarted()) {
            enter(Phase.HURT);
        }
    }

    private void notePlace() {
        path.add(new Point((double) Math.round(state.x()), (double) Math.round(state.height())));
    }

    /** The game's model against the clock: it is never at rest, and each step is noticed. */
    private final class Timed implements Model<JumperState> {
        @Override
        public JumperState start() {
            return model.start();
        }

        @Override
        public JumperState step(JumperState from, Buttons buttons) {
            notice(model.step(from, buttons));
            return state;
        }

        @Override
        public boolean isAtRest(long step, JumperState now, Buttons buttons) {
            return false;
        }

        @Override
        public int ask(long firstStep, Supplier<List<Buttons>> due) {
            return model.ask(firstStep, due);
        }

        @Override
        public boolean isReady() {
            return model.isReady();
        }

        @Override
        public boolean hasFailed() {
            return model.hasFailed();
        }
    }

    private final class Watcher implements RunWatcher {
        @Override
        public void printed(String text, boolean fromTheStart) {
            // A game has no console. The studio's own scene shows what the code prints.
        }

        @Override
        public void stopped(List<Trouble> found) {
            troubles = found;
        }
    }
}
