package hangtime.study.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.game.Game;
import hangtime.game.MapSource;
import hangtime.game.SampleGames;
import hangtime.game.Stage;
import hangtime.journal.Games;
import hangtime.journal.Notebook;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.studio.search.Reach;
import hangtime.studio.search.RouteSearch;
import hangtime.text.Resources;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameLibraryTest {
    /** What the last release with a jump studio stored, after a jump had been tuned and a level painted in its window. */
    private static final String FORMER_STUDIO = Resources.text(GameLibraryTest.class, "/former-studio.properties");

    private final Notebook notebook = Notebook.scratch(Clock.systemUTC());

    private GameLibrary open() {
        return new GameLibrary(notebook, "course", new NoCode());
    }

    private static List<String> names(GameLibrary library) {
        return library.all().stream().map(Game::name).toList();
    }

    @Test
    void aNewcomerGetsAGameThatCanBeFinishedAndNothingIsSavedUntilItChanges() {
        GameLibrary library = open();
        library.studio().endStep();

        Reach reach = new RouteSearch(library.studio().settings()).run(() -> false, progress -> {});
        assertThat(reach.reachedGoal()).isTrue();
        assertThat(((TileLevel) library.studio().level()).pieces()).containsKeys(Piece.COIN, Piece.SPIKES);
        assertThat(notebook.hasNewWork()).isFalse();
        assertThat(notebook.opening().preferences()).isEmpty();

        library.rename("Mine");
        library.studio().endGesture();
        assertThat(names(open())).containsExactly("Mine");
    }

    @Test
    void itReopensAtTheGameAndLevelThatWereLeft() {
        GameLibrary library = open();
        library.addExample();
        Game tour = library.studio().game();
        library.addBlank();
        library.open(tour);
        library.studio().showStage(3);

        assertThat(open().studio().stage()).isEqualTo(tour.stages().get(3));
    }

    @Test
    void eachGameHasANameAndAnUndoOfItsOwn() {
        GameLibrary library = open();
        StudioPresenter studio = library.studio();
        new LevelList(studio).addBlank();
        Game first = studio.game();
        library.copy();
        library.addBlank();

        assertThat(names(library)).containsExactly("My game", "My game 2", "My game 3");
        assertThatThrownBy(() -> library.rename("my GAME")).hasMessageContaining("is taken");
        assertThat(studio.canUndo()).isFalse();
        library.open(first);
        studio.undo();
        assertThat(library.all()).extracting(game -> game.stages().size()).containsExactly(1, 2, 1);
    }

    @Test
    void aRemovedGameComesBackWithItsLatestChangeEvenIfItsNameHasBeenTaken() {
        GameLibrary library = open();
        new LevelList(library.studio()).addBlank();
        library.remove();
        assertThat(notebook.games().all()).isEmpty();
        library.keep();
        library.bringBack(library.removed().get(0));
        assertThat(library.studio().game().name()).isEqualTo("My game 2");
        assertThat(library.studio().game().stages()).hasSize(2);
    }

    @Test
    void goingBackToAnEarlierVersionKeepsThePresentOne() {
        GameLibrary library = open();
        library.addBlank();
        new LevelList(library.studio()).addBlank();
        library.studio().endGesture();

        library.goBackTo(library.earlier().get(0));
        library.studio().endGesture();
        assertThat(library.studio().game().stages()).hasSize(1);
        assertThat(library.earlier().get(0).game().stages()).hasSize(2);
    }

    @Test
    void theStarterGameStaysInTheListBesideANewOne() {
        open().addExample();

        assertThat(names(open())).containsExactly("My game", "Grand Tour");
    }

    @Test
    void thereIsALimitToTheGames() {
        GameLibrary library = open();
        for (int i = 1; i < GameLibrary.MOST_GAMES; i++) {
            library.addBlank();
        }
        assertThatThrownBy(library::copy).hasMessageContaining("up to 50 games");
    }

    @Test
    void goingBackFreesALevelFromAFileThatItNoLongerMatches() {
        GameLibrary library = open();
        Optional<MapSource> map = Optional.of(new MapSource("cave.tmx", Map.of(), 1));
        Stage then = new Stage("Cave", LevelText.read("...|S.G|###"), map);
        Stage now = new Stage("Cave", LevelText.read("...|S.G|#.#"), map);
        library.studio().replace(library.studio().game().withStages(List.of(then)));
        library.studio().replace(library.studio().game().withStages(List.of(now)));

        library.goBackTo(library.earlier().stream()
                .filter(version -> version.game().stages().contains(then))
                .findFirst()
                .orElseThrow());

        assertThat(library.studio().stage()).isEqualTo(Stage.of("Cave", then.level()));
    }

    @Test
    void theFormerStudioBecomesAGameOnceWithSpikesInItsPits() {
        SampleGames.keepInTheFormerStudio(notebook, FORMER_STUDIO);
        open();
        GameLibrary library = open();

        assertThat(library.all()).hasSize(1);
        assertThat(LevelText.write(library.studio().level()))
                .contains(".===.", "|..S..", "..####..", "..G..|")
                .endsWith("|" + "#".repeat(11) + "^^^^^" + "#".repeat(24));
        assertThat(library.studio().settings().get(JumperSpec.GRAVITY)).isEqualTo(2 * 175 / (0.5 * 0.5));
        assertThat(library.studio().settings().get(JumperSpec.COYOTE_TIME)).isEqualTo(0.1);
        library.rename("Mine");
        assertThat(library.earlier()).singleElement().matches(Games.Version::isUndated);
        library.remove();
        assertThat(open().isUntouched()).isTrue();
    }

    @Test
    void theFormerStudiosMapIsItsLevelsSource() {
        SampleGames.keepInTheFormerStudio(notebook, FORMER_STUDIO.replaceFirst("level=.*", "level=flat"));
        notebook.setPreference("studio-map", "maps/cave.tmx");

        assertThat(open().studio().stage().map().map(MapSource::file)).contains("maps/cave.tmx");
    }
}
