package hangtime.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hangtime.classroom.handin.HandIn;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.StarterGame;
import hangtime.game.StudioLevels;
import hangtime.journal.Merge;
import hangtime.journal.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One student's game, carried between two computers in full copies. */
class MovingGamesTest {
    private static final Game FIRST = StarterGame.first();
    private static final Game PAINTED = FIRST.withStageAdded(StudioLevels.MEADOW.stage());
    private static final Game CODED = FIRST.withCode("// at home");

    @TempDir
    Path folder;

    private Pupil home;
    private Pupil school;

    @BeforeEach
    void open() {
        home = new Pupil(folder.resolve("home"));
        school = new Pupil(folder.resolve("school"));
    }

    @AfterEach
    void close() {
        home.close();
        school.close();
    }

    private static String carry(Pupil from, Pupil to) throws IOException {
        return to.imports(from.fullCopy(), to.profile()).describe();
    }

    private static void sitting(Pupil where, int day, Game game) {
        where.onDay(day).notebook.games().save(game);
        where.reopen();
    }

    private static Game played(Game game, int steps) {
        return game.withBest(new BestRun("level", steps, 0, 0, List.of()));
    }

    private void startInBoth() throws IOException {
        sitting(school, 0, FIRST);
        carry(school, home);
    }

    @Test
    void theFormerStudioOpenedLaterAndPlayedDoesNotOutrankWorkOnIt() throws IOException {
        school.notebook.games().adopt(FIRST);
        sitting(school, 1, PAINTED);
        home.onDay(2).notebook.games().adopt(FIRST);
        sitting(home, 2, played(FIRST, 300));

        assertThat(carry(school, home) + carry(home, school)).doesNotContain("both places");
        assertThat(home.notebook.games().all()).containsExactly(PAINTED);
        assertThat(school.notebook.games().all()).containsExactly(PAINTED);
    }

    @Test
    void aGameIsOnePieceOfWorkHoweverManyVersionsItHas() throws IOException {
        sitting(school, 0, FIRST);
        sitting(school, 1, PAINTED);
        sitting(school, 2, CODED);

        assertThat(carry(school, home)).startsWith("Added 1 piece of work");
    }

    @Test
    void laterBestTimesDoNotOutrankWork() throws IOException {
        startInBoth();
        sitting(school, 1, PAINTED);
        for (int day = 2; day < 6; day++) {
            sitting(home, day, played(FIRST, 300 - day));
        }

        assertThat(carry(school, home)).doesNotContain("both places");
        assertThat(home.notebook.games().all()).containsExactly(PAINTED);
    }

    @Test
    void aLookAtTheCodeAndBackDoesNotOutrankWork() throws IOException {
        startInBoth();
        sitting(school, 1, PAINTED);
        home.onDay(2).notebook.games().save(FIRST.withController(Game.Controller.CODE));
        sitting(home, 2, FIRST);

        assertThat(carry(school, home)).doesNotContain("both places");
        assertThat(home.notebook.games().all()).containsExactly(PAINTED);
    }

    @Test
    void aChangeThatIsUndoneAfterAHandInIsUndoneForTheTeacherToo() {
        sitting(school, 0, FIRST);
        school.notebook.games().save(CODED);
        Work early = school.notebook.portfolio().courses().get(0);
        school.notebook.games().save(FIRST);
        Work late = school.notebook.portfolio().courses().get(0);

        assertThat(Merge.all(List.of(early, late)).presentGames()).isEqualTo(late.presentGames());
    }

    @Test
    void aBestTimeTravelsWhenNothingElseHasChanged() throws IOException {
        startInBoth();
        sitting(home, 1, played(FIRST, 300));
        carry(home, school);

        assertThat(school.notebook.games().all()).containsExactly(played(FIRST, 300));
    }

    @Test
    void aGameChangedInBothPlacesBecomesTwoOnceAndTheStudentIsTold() throws IOException {
        startInBoth();
        sitting(school, 1, PAINTED);
        sitting(home, 2, CODED);
        HandIn fromSchool = school.fullCopy();

        assertThat(carry(home, school))
                .contains("“My game” was changed in both places", "the one made here is in your games as “My game 2”");
        assertThat(home.imports(fromSchool, home.profile()).describe())
                .contains("the one from the file is in your games as “My game 2”");
        assertThat(home.imports(fromSchool, home.profile()).describe()).contains("already has everything");
        assertThat(carry(school, home)).doesNotContain("both places");
        assertThat(home.notebook.games().all())
                .extracting(Game::name, Game::stages, Game::code)
                .containsExactly(
                        tuple("My game", FIRST.stages(), CODED.code()), tuple("My game 2", PAINTED.stages(), ""));
    }

    @Test
    void removingAGameHereDoesNotRemoveWorkThatWasDoneThere() throws IOException {
        startInBoth();
        sitting(school, 1, PAINTED);
        home.onDay(2).notebook.games().remove(FIRST);
        carry(school, home);

        assertThat(home.notebook.games().all()).extracting(Game::stages).containsExactly(PAINTED.stages());
    }

    @Test
    void aCopyFromTheMiddleOfASittingIsNoFork() throws IOException {
        startInBoth();
        school.notebook.games().save(PAINTED.withName("Half done"));
        carry(school, home);
        school.notebook.games().save(PAINTED);

        assertThat(carry(school, home)).doesNotContain("both places");
        assertThat(home.notebook.games().all()).containsExactly(PAINTED);
    }
}
