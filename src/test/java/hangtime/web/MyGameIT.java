package hangtime.web;

import static hangtime.ui.widgets.Keys.named;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.Pupil;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.course.Course;
import hangtime.course.task.Exercise;
import hangtime.draw.Area;
import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.StarterGame;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Draft;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.levels.Piece;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid.Cell;
import hangtime.sims.jumper.JumperSpec;
import hangtime.store.Transfer;
import hangtime.study.studio.BoardWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** A student makes a game on a published site. */
class MyGameIT {
    private static final String VERDICT = ".reach-bar";
    private static final TileLevel BLANK = (TileLevel) StarterGame.blankLevel();

    /** The row of a blank level that the jumper walks along. */
    private static final int WALK = 14;

    @TempDir
    Path folder;

    private String site;

    @BeforeEach
    void publish() throws IOException {
        Chromium.assumeInstalled("the tests of My game in a browser");
        site = Visit.publish(Pupil.writeCourse(folder.resolve("course")), folder.resolve("site")) + "#/my-game";
    }

    @Test
    void aGameIsPaintedTestedKeptPlayedAndShared() throws IOException {
        try (Visit visit = new Visit(folder)) {
            beginAGame(visit);
            visit.click(".studio-bar", "My game 2");
            visit.click("dialog", "Rename…");
            visit.type("dialog[open] input", "my GAME", Keys.ENTER);
            visit.sees("dialog[open]", "is taken");
            visit.type("dialog[open] input", "<b>Hops", Keys.ENTER);

            // Five tiles are 160 px. A jump that is designed for H rises H × 47 / 48, so it takes a design of 163.4.
            drag(visit, new Cell(10, WALK), new Cell(10, WALK - 4));
            visit.sees(VERDICT, "The search found no way");
            visit.sees(VERDICT, "a jump 24 px higher");
            new Actions(visit.browser)
                    .keyDown(Keys.CONTROL)
                    .sendKeys("z")
                    .keyUp(Keys.CONTROL)
                    .perform();
            visit.sees(VERDICT, "The search found a way");
            visit.click("main", named("Redo (Ctrl+Y)"));
            visit.sees(VERDICT, "The search found no way");
            visit.click("main", named("Undo (Ctrl+Z)"));

            visit.sized(1024, 768, true);
            visit.tap(visit.control("main", "Coin"));
            visit.touch("touchStart", pointOf(visit, new Cell(5, WALK)));
            visit.touch("touchMove", pointOf(visit, new Cell(7, WALK)));
            visit.touch("touchEnd");
            visit.sees(VERDICT, "3 of 3 coins");
            visit.sized(1366, 768, false);
            visit.sees(".save-status", "Saved");

            visit.reload();
            visit.sees(".game-name", "<b>Hops");
            visit.sees(VERDICT, "3 of 3 coins");
            visit.click("main", "Play");
            runToTheFlag(visit);
            new Actions(visit.browser).sendKeys(Keys.ESCAPE).perform();

            // The player's script is still on its way when this one is cancelled.
            visit.click("main", "Share my game…");
            visit.run(
                    "const [cancel, download] = document.querySelectorAll('dialog[open] button'); download.click(); cancel.click();");
            visit.until(
                    "the player",
                    () -> visit.run("return !!window.hangtimePlayer;").equals(true));
            visit.click("main", "Share my game…");
            visit.type("dialog[open] input", "Amy", Keys.ENTER);
            visit.sees("dialog[open]", "in your downloads");
            String file = visit.text("dialog[open]").replaceFirst("(?s).*?“(.*?)”.*", "$1");
            assertThat(visit.downloaded(file).getParent()).isDirectoryNotContaining("glob:**(1).html");
            visit.browser.get(visit.downloaded(file).toUri().toString());
            runToTheFlag(visit);
            assertThat(visit.browser.getTitle()).contains("<b>Hops");
        }
    }

    /** Each level goes to the worker packed, and its packed text differs with every cell. */
    @Test
    void aGameInCodeIsTriedInEachLevelAndShared() throws IOException {
        try (Visit visit = new Visit(folder)) {
            beginAGame(visit);
            paintCoins(visit, 3);
            visit.click("main", "Code");
            visit.click("main", "Start from a simple jump");
            visit.click("main", "Paint");
            visit.click("main", "Spring");
            drag(visit, new Cell(8, WALK - 5), new Cell(12, WALK - 5));
            visit.click("main", "Play");
            runToTheFlag(visit);
            new Actions(visit.browser).sendKeys(Keys.ESCAPE).perform();
            assertThat(visit.text("main")).doesNotContain("damaged");

            visit.click("main", "Share my game…");
            visit.type("dialog[open] input", Keys.ENTER);
            visit.sees("dialog[open]", "in your downloads");
            visit.browser.get(visit.downloaded("My game 2.html").toUri().toString());
            runToTheFlag(visit);
        }
    }

    @Test
    void codeThatAPageCannotRunIsNotShared() throws IOException {
        try (Visit visit = new Visit(folder)) {
            beginAGame(visit);
            visit.click("main", "Code");
            visit.click("main", "Start from a simple jump");
            visit.run(
                    "const box = document.querySelector('textarea'); box.value = arguments[0]; box.dispatchEvent(new Event('input'));",
                    "void step(Body body, Buttons buttons, double dt) {\n    new Thread().start();\n}");

            visit.click("main", "Share my game…");
            visit.type("dialog[open] input", Keys.ENTER);

            visit.sees("dialog[open] .problem", "Thread");
        }
    }

    @Test
    void aGameThatIsPaintedByKeyboardGoesToTheAppInAFullCopy() throws IOException {
        try (Pupil app = new Pupil(folder.resolve("data"));
                Visit visit = new Visit(folder)) {
            beginAGame(visit);
            // The cursor begins on the start. Each brush from 1 to 6 paints the next cell of the row above.
            visit.find(".board").sendKeys(Keys.ARROW_UP, "dd1 d2 d3 d4 d5 d6 d1 ", Keys.DELETE);
            visit.click("main", "Wider");
            visit.type(".controller .number", "200", Keys.ENTER);

            Portfolio copy = fullCopy(visit);
            assertThat(new Transfer(app.store)
                            .bring(copy, app.notebook.owner().orElseThrow())
                            .join())
                    .isPresent();
            app.reopen();

            Game game = app.notebook.games().all().get(1);
            TileLevel level = (TileLevel) game.stages().get(0).level();
            assertThat(game.design().get(JumperSpec.JUMP_HEIGHT)).isEqualTo(200);
            assertThat(level.solids().columns()).isEqualTo(40);
            assertThat(level.solids().filledCells().filter(cell -> cell.row() <= WALK))
                    .containsExactly(new Cell(4, WALK - 1));
            assertThat(level.platforms().filledCells()).containsExactly(new Cell(5, WALK - 1));
            List<Piece> pieces = List.of(Piece.SPIKES, Piece.COIN, Piece.SPRING, Piece.CHECKPOINT);
            for (Piece piece : pieces) {
                assertThat(level.gridOf(piece).filledCells())
                        .containsExactly(new Cell(6 + pieces.indexOf(piece), WALK - 1));
            }
        }
    }

    @Test
    void twoFingersMoveAWideLevelAndPaintNothing() throws IOException {
        try (Visit visit = new Visit(folder)) {
            visit.sized(360, 700, true);
            visit.open(site);
            double[] at = visit.pointOf(visit.centred(".board"), 0.6, 0.5);
            visit.touch("touchStart", at);
            visit.touch("touchStart", at[0], at[1], at[0] + 80, at[1]);
            visit.touch("touchMove", at[0] - 100, at[1], at[0] - 20, at[1]);
            visit.touch("touchEnd");

            visit.until(
                    "the level to move",
                    () -> Double.parseDouble(visit.find(".across").getDomProperty("value")) > 50);
            assertThat(visit.control("main", named("Undo (Ctrl+Z)")).getDomAttribute("aria-disabled"))
                    .isEqualTo("true");
        }
    }

    @Test
    void aGameThatIsPaintedInTwoTabsKeepsBothVersions() throws IOException {
        try (Visit visit = new Visit(folder)) {
            // Neither tab hears that it has come to the front, so each paints on what it last saw.
            visit.beforeEachPage(
                    "for (const event of ['focus', 'visibilitychange']) addEventListener(event, heard => heard.stopImmediatePropagation(), true);");
            beginAGame(visit);
            String first = visit.browser.getWindowHandle();
            visit.browser.switchTo().newWindow(WindowType.TAB);
            visit.browser.get(site);
            // A game is work, so the next person is asked who they are.
            visit.sees("main", "Someone worked here");
            visit.type("main .card input", "Amy", Keys.ENTER);
            paintCoins(visit, 2);
            visit.browser.switchTo().window(first);
            paintCoins(visit, 5);

            visit.reload();
            visit.sees(VERDICT, "5 of 5 coins");
            visit.find(".game-name").click();
            visit.find("dialog summary").click();
            visit.find("dialog details .menu-choice").click();
            visit.sees(VERDICT, "2 of 2 coins");
        }
    }

    @Test
    void aFullBrowserSaysSoAndStillGivesTheGameInACopy() throws IOException {
        try (Visit visit = new Visit(folder)) {
            beginAGame(visit);
            visit.run("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };");
            visit.click("main", "Coin");
            drag(visit, new Cell(5, WALK), new Cell(8, WALK));
            visit.sees(".save-status", "Not saved yet");
            visit.sees(".banner", "no room left");

            Draft saved = fullCopy(visit).courses().get(0).presentGames().get(1);
            TileLevel level = (TileLevel) GameText.read(saved.place().block(), saved.code())
                    .stages()
                    .get(0)
                    .level();
            assertThat(level.gridOf(Piece.COIN).filledCells()).hasSize(4);
        }
    }

    @Test
    void aProjectBecomesOneGameWhateverIsReloaded() throws IOException {
        Course course = Course.read(DesktopFiles.builtIn());
        Exercise last = course.lesson(course.find("my-game").orElseThrow()).tasks(Exercise.class).stream()
                .filter(part -> !part.project().isEmpty())
                .findFirst()
                .orElseThrow();
        try (Pupil app = new Pupil(folder.resolve("data"), course.id());
                Visit visit = new Visit(folder)) {
            app.notebook.drafts().write(new Place("my-game", last.id()), last.solution());
            Path copy = Files.write(
                    folder.resolve("copy"),
                    HandInWriter.bytes(HandIn.fullCopy(app.notebook.portfolio(), "Amy Lin", Instant.EPOCH)));
            visit.open(Visit.publish(course, folder.resolve("whole")) + "#/hand-in");
            visit.upload("Open a copy, or feedback…", copy);
            visit.click("dialog", "Give it its own profile");
            visit.click("dialog", "OK");

            visit.go("my-game/my-game/" + last.id());
            visit.sees(".studio-notice", "This new game has your code");
            visit.sees(VERDICT, "Your code can reach the goal.");
            visit.click("main", "My platformer");
            visit.click("dialog", "Remove");
            visit.go("journal");
            visit.browser.navigate().back();
            visit.sees(".game-name", "My game");
            visit.reload();
            visit.sees(".game-name", "My game");
        }
    }

    private void beginAGame(Visit visit) {
        visit.open(site);
        visit.click(".studio-bar", "My game");
        visit.click("dialog", "New game");
        visit.sees(".save-status", "Saved");
    }

    private static void paintCoins(Visit visit, int count) {
        visit.click("main", "Coin");
        drag(visit, new Cell(5, WALK), new Cell(4 + count, WALK));
        visit.sees(VERDICT, "%d of %d coins".formatted(count, count));
        visit.sees(".save-status", "Saved");
    }

    private static void drag(Visit visit, Cell from, Cell to) {
        double[] start = pointOf(visit, from);
        double[] end = pointOf(visit, to);
        new Actions(visit.browser)
                .moveToLocation((int) start[0], (int) start[1])
                .clickAndHold()
                .moveToLocation((int) end[0], (int) end[1])
                .release()
                .perform();
    }

    /** Where a cell of a blank level is in the window. */
    private static double[] pointOf(Visit visit, Cell cell) {
        double[] from = visit.pointOf(visit.find(".board"), 0, 0);
        double[] to = visit.pointOf(visit.find(".board"), 1, 1);
        BoardWindow window = new BoardWindow();
        window.fit(BLANK, new Area(from[0], from[1], to[0] - from[0], to[1] - from[1]));
        window.reset(BLANK.start());
        Area shown = window.camera().onSurface(BLANK.solids().boxOf(cell));
        return new double[] {shown.centreX(), shown.centreY()};
    }

    private static void runToTheFlag(Visit visit) {
        visit.find(".play-scene:focus");
        new Actions(visit.browser).keyDown(Keys.ARROW_RIGHT).perform();
        visit.sees(".play-card", "Coins3 / 3");
        new Actions(visit.browser).keyUp(Keys.ARROW_RIGHT).perform();
    }

    private static Portfolio fullCopy(Visit visit) {
        visit.go("hand-in");
        visit.click("main", "Download a full copy");
        return HandInReader.read(visit.downloaded("Student full copy.hangtime")).portfolio();
    }
}
