package hangtime.store;

import static hangtime.game.SampleGames.ZOES;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.SampleGames;
import hangtime.game.Stage;
import hangtime.journal.Draft;
import hangtime.journal.Games;
import hangtime.journal.Place;
import hangtime.levels.LevelText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesTest extends WindowsOnAFolder {
    GamesTest(@TempDir Path home) {
        super(home, "data", false);
    }

    private Games games() {
        return notebook.games();
    }

    private List<String> earlierNames() {
        return games().earlier(games().all().get(0)).stream()
                .map(version -> version.game().name())
                .toList();
    }

    private List<Draft> inFile() {
        return new Transfer(store)
                .take(notebook.owner().orElseThrow())
                .join()
                .orElseThrow()
                .courses()
                .get(0)
                .drafts();
    }

    private void sitting(Game... saves) {
        List.of(saves).forEach(games()::save);
        restart();
    }

    @Test
    void gamesComeBackInTheOrderThatTheyWereMade() {
        Game second = SampleGames.named("Second");
        sitting(ZOES.withName("At first"), second, ZOES);
        assertThat(games().all()).containsExactly(ZOES, second);
    }

    @Test
    void savingAnUnchangedGameWritesNothing() {
        sitting(ZOES);
        games().save(ZOES);
        assertThat(notebook.hasNewWork()).isFalse();
        assertThat(inFile()).hasSize(1);
    }

    @Test
    void aGameIsNotCodeAndStartingAgainLeavesItAlone() {
        sitting(ZOES);
        notebook.startAgain("game");
        restart();
        assertThat(games().all()).containsExactly(ZOES);
        assertThat(notebook.drafts().present()).isEmpty();
        assertThat(notebook.portfolio().courses().get(0).presentCode()).isEmpty();
    }

    @Test
    void aSittingMakesOneVersion() {
        sitting(ZOES.withName("new"), ZOES.withName("a"), ZOES.withName("ab"));
        sitting(ZOES.withName("abc"), ZOES.withName("abcd"));
        assertThat(earlierNames()).containsExactly("ab", "new");
    }

    @Test
    void aBigLossBeginsAnotherVersionAndASmallOneDoesNot() {
        Game whole = ZOES.withName("whole").withCode("a\nb\nc\nd\ne\nf\ng");
        Game oneLevel = whole.withName("one level").withStages(ZOES.stages().subList(0, 1));
        Game noCode = oneLevel.withName("no code").withCode("");
        Game trimmed = noCode.withName("trimmed")
                .withStage(0, Stage.of("", LevelText.read("........|........|.S.C==.G|####^*##")));
        Game bare = noCode.withName("bare").withStage(0, Stage.of("", LevelText.read("....|....|.S.G|.#..")));
        sitting(ZOES.withName("new"), whole, oneLevel, noCode, trimmed, bare);
        assertThat(earlierNames()).containsExactly("trimmed", "one level", "whole", "new");
    }

    @Test
    void playingPushesOutNoVersion() {
        sitting(ZOES.withName("new"), ZOES.withName("old"));
        for (int steps = 100; steps > 0; steps--) {
            games().seal(ZOES);
            games().save(ZOES.withBest(new BestRun("same", steps, 0, 0, List.of())));
        }
        restart();
        assertThat(earlierNames()).containsExactly("old", "new");
        assertThat(inFile()).hasSize(4);
    }

    @Test
    void theFirstVersionAndTheLatestThirtyAreKept() {
        for (int version = 0; version <= 40; version++) {
            games().seal(ZOES);
            games().save(ZOES.withName("v" + version));
        }
        restart();
        assertThat(inFile()).hasSize(31);
        assertThat(earlierNames()).startsWith("v39").endsWith("v11", "v0");
    }

    @Test
    void aVeryLargeGameKeepsFewer() {
        for (int version = 0; version <= 8; version++) {
            games().seal(ZOES);
            games().save(ZOES.withName("v" + version).withCode("x".repeat(400_000)));
            store.flush().join();
        }
        assertThat(earlierNames()).containsExactly("v7", "v6", "v5", "v0");
    }

    @Test
    void aRemovedGameCanBeBroughtBack() {
        games().save(ZOES.withName("new"));
        games().remove(ZOES);
        restart();
        assertThat(games().all()).isEmpty();
        assertThat(games().removed()).containsExactly(ZOES);
        sitting(ZOES);
        assertThat(games().all()).containsExactly(ZOES);
        assertThat(games().removed()).isEmpty();
    }

    @Test
    void twoComputersThatEditOneGameLoseNeitherSide() {
        sitting(ZOES.withName("new"));
        Games school = games();
        clock = Clock.offset(clock, Duration.ofHours(1));
        openWindow();
        games().save(ZOES.withName("home"));
        school.save(ZOES.withName("school"));
        restart();
        assertThat(games().all()).extracting(Game::name).containsExactly("home");
        assertThat(earlierNames()).containsExactly("school", "new");
    }

    @Test
    void aLostFileGetsItsGamesBack() {
        sitting(ZOES.withName("new"));
        games().save(ZOES);
        store.flush().join();
        store.withFile(open -> {
                    open.disconnect();
                    return Files.deleteIfExists(file());
                })
                .join();
        restart();
        assertThat(games().all()).containsExactly(ZOES);
    }

    @Test
    void aGameThatCannotBeReadIsReportedAndOutlastsEveryLaterVersion() {
        sitting(ZOES);
        String newer = GameText.write(ZOES).replace("format=1", "format=2");
        store.read(database -> {
                    Draft later = new Draft(
                            "d", Place.ofGame(ZOES.id()), newer, clock.instant().plusSeconds(1));
                    new Tables(database, notebook.owner().orElseThrow().id(), "hangtime").save(later);
                    return later;
                })
                .join();
        restart();
        assertThat(games().all()).isEmpty();
        assertThat(games().removed()).isEmpty();
        assertThat(games().knows(ZOES.id())).isTrue();
        assertThat(games().unreadable()).singleElement().satisfies(game -> {
            assertThat(game.reason()).contains("newer Hangtime");
            assertThat(game.lastGood().orElseThrow().stages()).isEqualTo(ZOES.stages());
            assertThat(game.lastGood().orElseThrow().id()).isNotEqualTo(ZOES.id());
        });

        for (int version = 0; version < 40; version++) {
            games().seal(ZOES);
            games().save(ZOES.withName("v" + version));
        }
        assertThat(inFile()).extracting(Draft::code).contains(newer);
    }
}
