package hangtime.studio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.draw.Bitmap;
import hangtime.engine.Settings;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.Stage;
import hangtime.lab.child.JavaCompiler;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.Room;
import hangtime.levels.TileArt;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CodeExportTest {
    private static final String BARE = "earth jump-cut=1 fall-multiplier=1";

    /** A constant, or a private method. */
    private static final Pattern DECLARED = Pattern.compile("\\b([A-Z_]{2,}) = |def (_[a-z]\\w*)");

    @TempDir
    Path folder;

    private static String controller(Target target, Settings settings) {
        return new CodeExport(target, Game.of("My jump", settings))
                .texts()
                .values()
                .iterator()
                .next();
    }

    private static String python(String design) {
        return controller(Target.PYGAME, Designs.of(design)).toLowerCase(Locale.ROOT);
    }

    private static Game coded(String code) {
        return Designs.game("earth").withController(Game.Controller.CODE).withCode(code);
    }

    @ParameterizedTest
    @CsvSource({
        "jump-cut=0.5, _cut|\\bcut",
        "fall-multiplier=2, multiplier",
        "hold-time=0.1, hold(?!s )",
        "rise-drag=2, drag",
        "fall-drag=2, damp",
        "hang-speed=100, \\bhang",
        "recharge=0.1, recharge",
        "coyote-time=0.1, coyote",
        "buffer-time=0.1, buffer",
        "air-jumps=1, air_jump",
        "run-accel=900, acceleration",
        "run-accel=900 run-drag=3, run_drag",
        "corner-nudge=4, nudge",
        "wall-slide=90, wall_slide",
        "wall-jump-speed=200, wall_jump"
    })
    void aRuleIsThereOnlyWhenTheDesignUsesIt(String setting, String word) {
        assertThat(python(BARE)).doesNotContainPattern(word);
        assertThat(python(BARE + " " + setting)).containsPattern(word);
    }

    @ParameterizedTest
    @CsvSource({"run-drag=5", "air-jump-scale=2", "hang-speed=90 hang-multiplier=1", "coyote-time=0.004"})
    void aSettingThatCannotChangeTheMotionChangesNoPython(String setting) {
        assertThat(python(BARE + " " + setting)).isEqualTo(python(BARE));
    }

    @ParameterizedTest
    @EnumSource
    void noMixOfRulesLeavesAGapOrAnUnusedName(Target target) {
        for (int seed = 0; seed < 16; seed++) {
            Settings settings = Designs.random(seed);
            new CodeExport(target, Game.of("My jump", settings))
                    .texts()
                    .forEach((path, text) -> assertThat(text)
                            .as(path)
                            .doesNotContain("{{", " \n", "{\n\n", ":\n\n", path.endsWith(".py") ? "\n\n\n\n" : "\n\n\n")
                            .doesNotContainPattern("\n\n *}|[^\\p{ASCII}]|\\A\n|\n\n\\z"));
            String code = controller(target, settings).replaceAll("(?s)/\\*.*?\\*/|\"\"\".*?\"\"\"|(//|#)[^\n]*", "");
            assertThat(DECLARED.matcher(code).results()).isNotEmpty().allSatisfy(declared -> {
                for (int group = 1; group <= 2; group++) {
                    if (declared.group(group) != null) {
                        assertThat(code.split("\\b" + declared.group(group) + "\\b", -1))
                                .as(declared.group(group))
                                .hasSizeGreaterThan(2);
                    }
                }
            });
        }
    }

    @Test
    void pygameNamesThePackageThatStillInstalls() {
        Map<String, String> texts = new CodeExport(Target.PYGAME, Designs.game("earth")).texts();
        assertThat(texts.get("README.md")).contains("pip install pygame-ce");
        assertThat(texts.get("requirements.txt")).startsWith("pygame-ce");
    }

    @ParameterizedTest
    @CsvSource({
        "Zoë's Cave!, zoes-cave-java",
        "../../etc, etc-java",
        "CON, con-java",
        "跳, my-game-java",
        "'', my-game-java",
        "123456789 123456789 123456789 123456789 123, 123456789-123456789-123456789-123456789-java"
    })
    void theFolderIsNamedAfterTheGameAsFarAsIsSafe(String name, String folderName) {
        assertThat(new CodeExport(Target.JAVA, Designs.game("earth").withName(name)).folderName())
                .isEqualTo(folderName);
    }

    @Test
    void aLevelIsWrittenInHangtimesOwnSymbolsWithAFurtherGridForWhatSharesACell() {
        TileLevel level = (TileLevel) LevelText.read("..=o.|S^*CG|#####");
        assertThat(textOf(level)).isEqualTo("..=o.\nS^*CG\n#####\n");
        assertThat(textOf(level.withPieces(Map.of(Piece.COIN, level.platforms().filled()))))
                .isEqualTo("..=..\nS...G\n#####\n+\n..o..\n.....\n.....\n");
    }

    private static String textOf(TileLevel level) {
        return new LevelExport(Designs.game("earth").withStages(List.of(Stage.of("One", level))), 0).text();
    }

    @Test
    void aMapsOwnArtComesAlongUnlessItIsTooLarge() throws IOException {
        LevelExport small = new CodeExport(Target.JAVA, redMap(3)).levels().get(0);
        BufferedImage picture =
                ImageIO.read(new ByteArrayInputStream(small.art().get("pictures/level.png")));
        assertThat(picture.getRGB(31, 63)).isEqualTo(0xFFFF0000);
        assertThat(picture.getRGB(32, 63)).isZero();

        // 257 tiles are 8224 px.
        CodeExport large = new CodeExport(Target.JAVA, redMap(257));
        assertThat(large.levels().get(0).art()).isEmpty();
        assertThat(large.warnings()).singleElement().asString().contains("\"Red\" is too large");
    }

    @Test
    void aMapsOwnCoinsAndGoalAreDrawnInPlaceOfOurs() throws Exception {
        new CodeExport(Target.JAVA, redMap(3)).build().writeInto(folder);
        assertThat(folder.resolve("level-coins.txt")).hasContent("1 0 level-coin1 8.0 4.0 24.0 28.0");
        BufferedImage gem =
                ImageIO.read(folder.resolve("pictures/level-coin1.png").toFile());
        assertThat(List.of(gem.getWidth(), gem.getHeight(), gem.getRGB(0, 0), gem.getRGB(15, 23)))
                .containsExactly(16, 24, 0xFF0000FF, 0xFF0000FF);

        // The stand-in for the window fails on a picture that is missing.
        Drivers.compile(new CodeExport(Target.JAVA, redMap(3)).texts(), "Sitting", new JavaCompiler(), folder);
        Files.delete(folder.resolve("pictures/goal.png"));
        assertThat(Drivers.run("Sitting", List.of("1"), folder).get(1)).contains("0 / 1");
        Files.delete(folder.resolve("pictures/level-coin1.png"));
        assertThatThrownBy(() -> Drivers.run("Sitting", List.of("1"), folder)).hasMessageContaining("level-coin1");
    }

    /** It has a red square in the lower left corner, which stands for the goal too, and a blue coin over the start. */
    private static Game redMap(int columns) {
        TileLevel plain = (TileLevel) LevelText.read(".o" + ".".repeat(columns - 2) + "|GS");
        TileArt art = new TileArt() {
            @Override
            public List<Sprite> spritesIn(Box region) {
                return List.of(new Sprite(new Bitmap(1, 1, (x, y) -> 0xFFFF0000), new Box(0, -32, 32, 0), 1));
            }

            @Override
            public List<Sprite> spritesOfCoin(TileGrid.Cell cell) {
                return List.of(new Sprite(new Bitmap(1, 1, (x, y) -> 0xFF0000FF), new Box(40, -60, 56, -36), 1));
            }

            @Override
            public boolean showsGoal() {
                return true;
            }

            @Override
            public boolean showsSolid(TileGrid.Cell cell) {
                return true;
            }

            @Override
            public boolean showsPlatform(TileGrid.Cell cell) {
                return true;
            }
        };
        TileLevel level = new TileLevel(
                plain.solids(),
                plain.platforms(),
                plain.startCell(),
                plain.goalCell(),
                plain.pieces(),
                Optional.of(art));
        return Designs.game("earth").withStages(List.of(Stage.of("Red", level)));
    }

    @Test
    void javaCodeIsRefusedForPygame() {
        assertThatThrownBy(() -> new CodeExport(Target.PYGAME, coded("")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("Java code cannot run in pygame");
    }

    @Test
    void codeThatDoesNotCompileIsRefusedAtTheStudentsOwnLine() {
        CodeExport export = new CodeExport(
                Target.LIBGDX, coded("void step(Body body, Buttons buttons, double dt) {\n    body.vx = 1\n}"));
        assertThatThrownBy(export::build)
                .isInstanceOfSatisfying(
                        BadLineException.class, bad -> assertThat(bad.line()).isEqualTo(2))
                .hasMessageContaining(";");
    }

    @Test
    void codeWhoseNamesClashWithTheGamesIsRefusedToo() {
        CodeExport export = new CodeExport(
                Target.LIBGDX, coded("class Player {}\nvoid step(Body body, Buttons buttons, double dt) {}"));
        assertThatThrownBy(export::build)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not as the exported class Player");
    }

    @ParameterizedTest
    @CsvSource({
        "static int jumps;, true",
        "static final int JUMPS = 2;, false",
        "static int jumps() {}, false",
        "final static String NAME = null;, false",
        "static final List<String> LOG = null;, true",
        "static final int[] BEST = {0};, true",
        "final static int best[] = {0};, true"
    })
    void theReadmeWarnsOfAStaticVariable(String code, boolean warned) {
        String readme = new CodeExport(Target.JAVA, coded(code)).texts().get("README.md");
        assertThat(readme.contains("`static`")).isEqualTo(warned);
    }

    @Test
    void libGdxHasTheSameControllerAsPlainJava() {
        assertThat(controller(Target.LIBGDX, Designs.of("ninja")))
                .isEqualTo(controller(Target.JAVA, Designs.of("ninja")));
    }

    @Test
    void theJumpIsWrittenAsItWasDesigned() {
        assertThat(controller(Target.PYGAME, Designs.of("earth"))).contains("JUMP_HEIGHT = 140 ", "TIME_TO_TOP = 0.4 ");
        // 420 / 3600 s.
        assertThat(controller(Target.PYGAME, Designs.of("celeste"))).contains("TIME_TO_TOP = 7 / 60 ");
        assertThat(controller(Target.PYGAME, Designs.of("earth gravity=1237 jump-speed=611")))
                .contains("GRAVITY = 1237 ", "JUMP_SPEED = 611 ")
                .doesNotContain("JUMP_HEIGHT");
    }

    @Test
    void aLevelWithNoRoomToStartIsRefused() {
        Game game = Designs.game("earth level=ledge ceiling=100");
        assertThatThrownBy(() -> new CodeExport(Target.JAVA, game))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("too low");
    }

    @Test
    void theJarCarriesHangtimesLicence() throws IOException {
        new CodeExport(Target.JAVA, Designs.game("earth")).build().writeInto(folder);

        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("game.jar"))) {
            assertThat(Files.readString(jar.getPath("hangtime-licence.txt")))
                    .endsWith(Files.readString(Path.of("LICENSE")));
        }
    }

    @Test
    void onlyFilesThatWouldChangeAreClashes() throws IOException {
        GameFiles earth = new CodeExport(Target.LIBGDX, Designs.game("earth")).build();
        assertThat(earth.clashes(folder)).isEmpty();
        earth.writeInto(folder);
        assertThat(earth.clashes(folder)).isEmpty();

        Files.writeString(folder.resolve("README.md"), "My notes");
        assertThat(new CodeExport(Target.LIBGDX, Designs.game("earth run-speed=99"))
                        .build()
                        .clashes(folder))
                .containsExactly(folder.resolve("src/main/java/Player.java"), folder.resolve("README.md"));
    }

    @Test
    void aLevelThatHasNoGoalOrHasNotBeenFinishedIsNamed() {
        Stage dash = Stage.of("Dash", LevelText.read("...|S.G"));
        Game game = Game.of("Mine", Designs.of("earth")).withStages(List.of(dash));
        Game finished = game.withBest(new BestRun(game.conditionsIn(dash), 9, 0, 0, List.of()));
        Game withARoom = finished.withStages(List.of(dash, Stage.of("Room", Room.FLAT)));

        assertThat(game.doubt().orElseThrow()).contains("not finished “Dash”");
        assertThat(finished.doubt()).isEmpty();
        assertThat(withARoom.doubt().orElseThrow()).contains("“Room” has no goal");
    }

    @Test
    void everyLevelInDoubtIsAccountedFor() {
        Stage dash = Stage.of("Dash", LevelText.read("...|S.G"));
        Stage hop = Stage.of("Hop", LevelText.read("....|S..G"));
        Game game = Game.of("Mine", Designs.of("earth"))
                .withStages(List.of(dash, Stage.of("Room", Room.FLAT), hop, Stage.of("Hall", Room.FLAT)));
        Game dashed = game.withBest(new BestRun(game.conditionsIn(dash), 9, 0, 0, List.of()));

        assertThat(game.doubt().orElseThrow()).contains("finished: “Room”, “Hall”.", "done: “Dash”, “Hop”.");
        assertThat(dashed.doubt().orElseThrow()).contains("not finished “Hop”").doesNotContain("Dash");
    }

    @Test
    void choosingTheGamesOwnFolderMakesNoOtherInsideIt() {
        CodeExport export = new CodeExport(Target.JAVA, Game.of("Mine", Designs.of("earth")));

        assertThat(List.of(Path.of("work"), Path.of("work", "mine-java")))
                .extracting(export::folderIn)
                .containsOnly(Path.of("work", "mine-java"));
    }
}
