package hangtime.study.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.Course;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import hangtime.game.Game;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Drafts;
import hangtime.journal.Games;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.lab.LabGames;
import hangtime.lab.Sandpit;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import java.time.Clock;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class GameCodePresenterTest {
    /** The held jump of the earth preset, from the reference figures. */
    private static final double EARTH_PEAK = 137.08;

    private final BlockingQueue<Runnable> replies = new LinkedBlockingQueue<>();
    private final Games games = new Games();
    private final StudioPresenter studio =
            new StudioPresenter(games, newGame(), new LabGames(Sandpit.LAB, replies::add));
    private final GameCodePresenter code = studio.code();

    private static Game newGame() {
        return Game.of("Mine", Settings.DEFAULTS).withController(Game.Controller.CODE);
    }

    private void run() throws InterruptedException {
        code.run();
        replies.take().run();
    }

    private double peak() {
        return studio.arc().orElseThrow().apex().height();
    }

    @Test
    void nothingRunsUntilItIsAskedFor() {
        code.startFromSliders();

        assertThat(studio.arc()).isEmpty();
        assertThat(code.simulator().spec().model(studio.settings())).isInstanceOf(Jumper.class);
    }

    @Test
    void theArcIsTheCodesOwnAndFollowsTheSliders() throws InterruptedException {
        code.startFromSliders();
        run();
        assertThat(peak()).isCloseTo(EARTH_PEAK, within(0.05));
        assertThat(studio.arc().orElseThrow().landing().x()).isCloseTo(260 * 86 / 120.0, within(1e-6));

        studio.change(JumperSpec.SPEC.apply(
                studio.settings(), JumperSpec.SPEC.preset("moon").assignments()));
        assertThat(peak()).isCloseTo(EARTH_PEAK, within(0.05));
        replies.take().run();

        assertThat(peak()).isCloseTo(257.59, within(0.05));
    }

    @Test
    void codeThatDoesNotCompileLeavesTheLastThatDidInTheScene() throws InterruptedException {
        code.startFromSliders();
        run();
        code.edit(Sandpit.stepping("body.vx = 1"));
        run();

        assertThat(code.marks()).extracting(Trouble::line).containsExactly(2);
        assertThat(code.runs()).isEqualTo(1);
        assertThat(code.status()).isEqualTo("Changed since you ran it");

        code.edit("\n" + code.text());
        assertThat(code.marks()).isEmpty();
    }

    @Test
    void anotherGameDoesNotGetThisOnesCodeEvenIfItArrivesLate() throws InterruptedException {
        code.startFromSliders();
        code.run();
        studio.open(newGame());
        replies.take().run();

        assertThat(code.isLoaded()).isFalse();
        assertThat(studio.arc()).isEmpty();
    }

    @Test
    void eachRunEndsAStepOfTyping() throws InterruptedException {
        code.edit(Sandpit.stepping(""));
        run();
        code.edit("// more");
        studio.undo();

        assertThat(code.text()).isEqualTo(Sandpit.stepping(""));
    }

    @Test
    void startingAgainIsOneStepOfUndoAndKeepsAVersion() {
        code.edit("// first");
        studio.endGesture();
        code.edit("// mine");
        code.startFromSliders();

        assertThat(games.earlier(studio.game()))
                .anyMatch(version -> version.game().code().equals("// mine"));
        studio.undo();
        assertThat(code.text()).isEqualTo("// mine");
    }

    @Test
    void aProjectIsTakenFromItsFurthestStepAndPlaysAsItDid() throws InterruptedException {
        Course course = Course.read(DesktopFiles.builtIn());
        Drafts drafts = Notebook.scratch(Clock.systemUTC()).drafts();
        drafts.write(new Place("moon-jumper", "no-such-exercise"), "// stray");
        assertThat(ProjectCode.latest(course, drafts)).isEmpty();
        Exercise jump = course.lesson(course.find("moon-jumper").orElseThrow())
                .tasks(Exercise.class)
                .get(2);
        drafts.write(new Place("moon-jumper", jump.id()), jump.solution());
        drafts.write(new Place("moon-jumper", jump.continues()), "// an earlier step, written later");
        studio.change(JumperSpec.SPEC.apply(
                studio.settings(), JumperSpec.SPEC.preset("celeste").assignments()));

        code.startFrom(ProjectCode.latest(course, drafts).orElseThrow());
        run();

        assertThat(code.text()).isEqualTo(jump.solution());
        assertThat(peak()).isCloseTo(EARTH_PEAK, within(0.05));
    }
}
