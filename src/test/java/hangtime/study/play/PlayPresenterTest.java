package hangtime.study.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hangtime.course.code.RunWatcher;
import hangtime.course.code.Trouble;
import hangtime.draw.Area;
import hangtime.draw.Theme;
import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Model;
import hangtime.engine.Point;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.Stage;
import hangtime.io.picture.SvgPen;
import hangtime.journal.Notebook;
import hangtime.levels.LevelText;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sound.Sound;
import hangtime.study.play.Card.Choice;
import hangtime.study.studio.GameRunner;
import hangtime.study.studio.StudioPresenter;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayPresenterTest {
    private static final long STEP = StepClock.NANOS_PER_SECOND / StepClock.RATE + 1;
    private static final String AIR = ".|.|.|.|.|.|.|";
    /** The body's front has 256 px to go. At 260 px/s that is 118.2 steps, so it arrives in step 119. */
    private static final String DASH = AIR + ".S..o..o..G.|############";

    private static final String SPIKED = AIR + ".S...^....G.|############";
    private static final String NO_GOAL = AIR + ".S....|######";
    private static final Trouble THROWN = Trouble.at(3, "Your code divided by zero.");

    private final Notebook notebook = Notebook.scratch(Clock.systemUTC());
    private final List<Sound> heard = new ArrayList<>();
    private final Code code = new Code();
    private boolean calm;
    private StudioPresenter studio;
    private PlayPresenter play;

    @Test
    void theTimerStartsWithTheFirstKeyAndRunsOnWhileTheBodyStandsStill() {
        open(DASH);
        pass(1);
        assertEquals(0, play.attempt().steps());
        tap(PlayPresenter.Key.SPACE);
        pass(3);
        assertEquals(360, play.attempt().steps());
    }

    @Test
    void aFinishGivesItsTimeCoinsAndDeathsAndIsKeptAtTheFlag() {
        open(DASH);
        runToTheFlag();
        assertEquals(119, best().steps());
        pass(2);
        assertEquals(
                List.of(
                        new Card.Figure("Time", "0:00.99", "best time", true),
                        new Card.Figure("Coins", "2 / 2", "every coin", true),
                        new Card.Figure("Deaths", "0", "no deaths", true)),
                card().figures());
        assertEquals(List.of(Sound.COIN, Sound.COIN, Sound.FINISH), heard);
    }

    @Test
    void theTimeOfAFinishDoesNotDependOnTheFrameRate() {
        open(DASH);
        play.press(PlayPresenter.Key.D);
        IntStream.range(0, 20).forEach(frame -> play.advance(StepClock.NANOS_PER_SECOND / 7));
        assertEquals(119, best().steps());
    }

    @Test
    void onlyAQuickerRunTakesThePlaceOfTheBest() {
        open(DASH);
        finishAfterWaiting(1);
        finishAfterWaiting(1.5);
        assertEquals(List.of("That is 0.50 s behind your best, 0:01.99."), card().lines());
        assertEquals(120 + 119, best().steps());
        finishAfterWaiting(0.25);
        assertEquals(List.of("A new best, by 0.75 s!"), card().lines());
        assertEquals(30 + 119, best().steps());
    }

    @Test
    void theGhostIsWhereTheBestRunWasAtTheSameTime() {
        open(DASH);
        runToTheFlag();
        tap(PlayPresenter.Key.R);
        pass(0.1);
        tap(PlayPresenter.Key.SPACE);
        pass(0.5);
        // Bodies are drawn one step behind, and its path is kept to the nearest px.
        assertEquals(
                48 + 260 * 59 / 120.0, play.attempt().ghost().orElseThrow().at().x(), 0.5);
    }

    @Test
    void aGhostDoesNotFlyBackFromADeath() {
        BestRun run = new BestRun("", 8, 0, 1, List.of(new Point(900, 0), new Point(48, 0), new Point(56, 0)));
        assertEquals(new Point(900, 0), Ghost.of(run, 2).orElseThrow().at());
        assertEquals(new Point(52, 0), Ghost.of(run, 6).orElseThrow().at());
    }

    @Test
    void aLongRunKeepsItsWholeTimeAndTwoMinutesOfGhost() {
        open(DASH);
        finishAfterWaiting(150);
        assertEquals("2:30.99", card().figures().get(0).value());
        assertEquals(1 + 120 * 30, best().path().size());
    }

    @Test
    void aJumpThatIsHeldOrLateDoesNotDismissTheFinish() {
        open(DASH, DASH);
        runToTheFlag();
        tap(PlayPresenter.Key.SPACE);
        play.press(PlayPresenter.Key.SPACE);
        pass(2);
        play.release(PlayPresenter.Key.SPACE);
        play.press(PlayPresenter.Key.SPACE);
        assertEquals("Level complete!", card().title());
        tap(PlayPresenter.Key.ENTER);
        pass(1);
        assertEquals("Test: Level 2 (2 of 2)", play.title());
        assertEquals(0, play.attempt().steps());
    }

    @Test
    void aRunKeyThatIsHeldThroughTheFinishRunsOnInTheNextLevel() {
        open(DASH, DASH);
        play.press(PlayPresenter.Key.RIGHT);
        pass(3);
        tap(PlayPresenter.Key.ENTER);
        play.advance(0);
        pass(0.5);
        assertEquals(48 + 260 * 0.5, play.attempt().state().x(), 1e-9);
    }

    @Test
    void theLastLevelEndsWithTheTotals() {
        open(DASH, DASH);
        runToTheFlag();
        pass(2);
        tap(PlayPresenter.Key.ENTER);
        runToTheFlag();
        pass(2);
        assertEquals("You finished the game!", card().title());
        assertEquals(
                "2 levels in 0:01.98, with 4 of 4 coins and 0 deaths.",
                card().lines().get(1));
        tap(PlayPresenter.Key.LEFT);
        assertEquals(Choice.BACK, card().choices().get(play.chosen()));
        tap(PlayPresenter.Key.ENTER);
        assertTrue(play.isClosed());
    }

    @Test
    void itStartsAtTheLevelThatIsShowingAndThatIsNotTheWholeGame() {
        open(SPIKED, DASH);
        studio.showStage(1);
        reopen();
        runToTheFlag();
        pass(2);
        assertEquals("Level complete!", card().title());
    }

    @Test
    void aLevelWithNoGoalSaysSoAndCanBePassed() {
        open(NO_GOAL, DASH);
        assertTrue(play.notice().startsWith("This level has no goal"));
        tap(PlayPresenter.Key.ENTER);
        assertEquals("Test: Level 2 (2 of 2)", play.title());
        assertEquals("", play.notice());
    }

    @Test
    void aDeathStopsTheClockForAMomentAndAJumpInItIsNotStoredUp() {
        open(SPIKED);
        play.press(PlayPresenter.Key.RIGHT);
        until(() -> play.attempt().phase() == Attempt.Phase.HURT);
        long died = play.attempt().steps();
        play.release(PlayPresenter.Key.RIGHT);
        tap(PlayPresenter.Key.SPACE);
        until(() -> play.attempt().phase() == Attempt.Phase.RUNNING);
        assertEquals(died, play.attempt().steps());
        pass(0.1);
        assertEquals(new Point(48, 32), Point.of(play.attempt().state()));
    }

    @Test
    void losingTheKeyboardPausesAndLetsGoOfTheKeys() {
        open(DASH);
        play.press(PlayPresenter.Key.RIGHT);
        pass(0.25);
        play.lookAway();
        pass(1);
        assertEquals(30, play.attempt().steps());
        tap(PlayPresenter.Key.SPACE);
        pass(1);
        assertEquals(48 + 260 * 0.25, play.attempt().state().x(), 1e-9);
        assertEquals(32, play.attempt().state().height());
    }

    @Test
    void aPauseChangesNothingForKeysThatAreHeldThroughIt() {
        open(NO_GOAL);
        play.press(PlayPresenter.Key.RIGHT);
        play.press(PlayPresenter.Key.SPACE);
        pass(0.05);
        tap(PlayPresenter.Key.P);
        pass(1);
        tap(PlayPresenter.Key.P);
        pass(0.35);
        // The earth preset's held jump is at its top of 137.08 px after 0.4 s.
        assertEquals(32 + 137.08, play.attempt().state().height(), 0.05);
        assertEquals(48 + 260 * 0.4, play.attempt().state().x(), 1e-9);
    }

    @Test
    void mutingIsRemembered() {
        open(DASH);
        assertFalse(play.isMuted());
        tap(PlayPresenter.Key.M);
        reopen();
        runToTheFlag();
        assertEquals(List.of(), heard);
    }

    @Test
    void slidersHaveNoFlipToCheatWith() {
        open(DASH);
        tap(PlayPresenter.Key.F);
        tap(PlayPresenter.Key.SPACE);
        pass(0.1);
        assertEquals(1, play.attempt().state().down());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyStateIsThatOfAPlainRunOfTheSameKeys(boolean lessMotion) {
        calm = lessMotion;
        open(AIR + "..o..===......o.|.S.C.*..^...^...|################");
        Random random = new Random(1);
        List<Edge> edges = new ArrayList<>();
        List<JumperState> played = new ArrayList<>();
        play.press(PlayPresenter.Key.RIGHT);
        edges.add(new Edge(0, Control.RIGHT, true));
        until(() -> play.attempt().phase() == Attempt.Phase.RUNNING);
        for (int step = 0; step < 3000; step++) {
            if (random.nextInt(12) == 0) {
                Control control =
                        List.of(Control.JUMP, Control.LEFT, Control.RIGHT).get(random.nextInt(3));
                PlayPresenter.Key key =
                        control == Control.JUMP ? PlayPresenter.Key.SPACE : PlayPresenter.Key.valueOf(control.name());
                boolean down = random.nextBoolean();
                edges.add(new Edge(step, control, down));
                (down ? (Consumer<PlayPresenter.Key>) play::press : (Consumer<PlayPresenter.Key>) play::release)
                        .accept(key);
            }
            play.advance(STEP);
            played.add(play.attempt().state());
            if (step % 300 == 0) {
                picture();
            }
            until(() -> play.attempt().phase() == Attempt.Phase.RUNNING);
        }
        Run<JumperState> plain = new Run<>(JumperSpec.SPEC, studio.settings(), new Script(edges));
        for (JumperState state : played) {
            plain.step();
            assertEquals(plain.now().state(), state);
        }
        assertTrue(heard.containsAll(List.of(Sound.FALL, Sound.SPRING, Sound.COIN, Sound.CHECKPOINT)), "" + heard);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withLessMotionNothingMovesAtTheStartOrAtTheFlag(boolean lessMotion) {
        calm = lessMotion;
        open(DASH);
        String start = picture();
        pass(0.3);
        assertEquals(lessMotion, start.equals(picture()));
        runToTheFlag();
        String flag = picture();
        pass(0.3);
        assertEquals(lessMotion, flag.equals(picture()));
    }

    @Test
    void codeIsSaidToBeStartingAndAKeyThatIsHeldMeanwhileCounts() {
        openCode(0);
        play.press(PlayPresenter.Key.RIGHT);
        pass(1);
        assertEquals("Starting your code…", play.notice());
        code.readyUntil = Long.MAX_VALUE;
        pass(3);
        assertEquals(119, best().steps());
    }

    @Test
    void codeThatBreaksDownStopsTheGameWithItsMessageAndLosesNothing() {
        openCode(50);
        Game before = studio.game();
        play.press(PlayPresenter.Key.RIGHT);
        pass(2);
        assertEquals("Waiting for your code…", play.notice());
        code.breaksDown = true;
        pass(0.1);
        assertEquals(List.of("Line 3: Your code divided by zero."), card().lines());
        tap(PlayPresenter.Key.ENTER);
        assertTrue(play.isClosed());
        assertEquals(List.of(THROWN), play.troubles());
        assertEquals(before, studio.game());
    }

    @Test
    void codeThatDoesNotCompileSaysSoBeforeAnyKey() {
        code.breaksDown = true;
        openCode(0);
        assertEquals(List.of(Choice.EDIT, Choice.AGAIN), card().choices());
    }

    @Test
    void aBestRunOutlastsSavingAndIsNotCreditedToCodeThatIsStillToBeWritten() {
        open(DASH);
        runToTheFlag();
        Game reopened = GameText.read("id", GameText.write(studio.game()));
        assertEquals(best(), reopened.bestIn(reopened.stages().get(0)).orElseThrow());
        studio.change(studio.game().withController(Game.Controller.CODE));
        reopen();
        assertEquals("Your game has no code yet", card().title());
        assertTrue(play.attempt().best().isEmpty());
    }

    private void open(String... levels) {
        List<Stage> stages = IntStream.range(0, levels.length)
                .mapToObj(i -> Stage.of("Level " + (i + 1), LevelText.read(levels[i])))
                .toList();
        studio = new StudioPresenter(
                notebook.games(), Game.of("Test", Settings.DEFAULTS).withStages(stages), code);
        reopen();
    }

    private void openCode(long readyUntil) {
        code.readyUntil = readyUntil;
        open(DASH);
        studio.change(studio.game().withController(Game.Controller.CODE).withCode("// Played by the stand-in."));
        reopen();
    }

    private void reopen() {
        play = new PlayPresenter(studio, notebook, heard::add, () -> calm);
        play.advance(0);
    }

    private void tap(PlayPresenter.Key key) {
        play.press(key);
        play.release(key);
    }

    private void pass(double seconds) {
        IntStream.range(0, StepClock.steps(seconds)).forEach(step -> play.advance(STEP));
    }

    private void until(BooleanSupplier done) {
        for (int step = 0; step < 1000 && !done.getAsBoolean(); step++) {
            play.advance(STEP);
        }
        assertTrue(done.getAsBoolean());
    }

    private void runToTheFlag() {
        play.press(PlayPresenter.Key.RIGHT);
        until(() -> play.attempt().phase() == Attempt.Phase.FINISHED);
        play.release(PlayPresenter.Key.RIGHT);
    }

    private void finishAfterWaiting(double seconds) {
        tap(PlayPresenter.Key.R);
        play.advance(0);
        tap(PlayPresenter.Key.LEFT);
        pass(seconds);
        runToTheFlag();
        pass(2);
    }

    private Card card() {
        return play.card().orElseThrow();
    }

    private BestRun best() {
        return studio.game().bestIn(studio.stage()).orElseThrow();
    }

    private String picture() {
        return SvgPen.draw(new Area(0, 0, 1366, 768), Theme.LIGHT, "A game", play::paint);
    }

    /** Stands in for the lab: the real controller, which answers only as far as it is told to. */
    private static final class Code implements GameRunner {
        long readyUntil;
        boolean breaksDown;

        @Override
        public Model<JumperState> play(String source, Settings settings, RunWatcher watcher) {
            Model<JumperState> real = JumperSpec.SPEC.model(settings);
            return new Model<>() {
                private boolean failed;
                private long step;

                @Override
                public JumperState start() {
                    return real.start();
                }

                @Override
                public JumperState step(JumperState state, Buttons buttons) {
                    step++;
                    return real.step(state, buttons);
                }

                @Override
                public boolean isReady() {
                    if (breaksDown) {
                        failed = true;
                        watcher.stopped(List.of(THROWN));
                    }
                    return !failed && step < readyUntil;
                }

                @Override
                public boolean hasFailed() {
                    return failed;
                }
            };
        }

        @Override
        public void replay(String source, Settings settings, Script input, int steps, Consumer<Outcome> done) {}
    }
}
