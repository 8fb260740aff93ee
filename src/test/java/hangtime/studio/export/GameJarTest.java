package hangtime.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.game.Game;
import hangtime.game.Stage;
import hangtime.levels.LevelText;
import hangtime.levels.Room;
import hangtime.sound.Sound;
import hangtime.text.Names;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a game of three levels from its jar. Its names and its code are as awkward as text can be. */
class GameJarTest {
    private static final String CODE = """
            import java.util.concurrent.atomic.AtomicInteger;
            // Größe: {{name}} "跳"
            private final AtomicInteger größe = new AtomicInteger("*/ \\\\u {{ é".length());
            private void step(Body body, Buttons buttons, double dt) throws Exception {
                body.vx = buttons.right ? RUN_SPEED : 0;
                body.move(dt);
                if (buttons.jump) {
                    größe.set((int) FLOOR / (größe.get() - 10));
                }
                if (buttons.left) {
                    body.x = -100;
                }
            }
            """;

    private static final Game GAME = Game.of(Designs.AWKWARD_NAME, Designs.of("earth run-speed=240"))
            .withController(Game.Controller.CODE)
            .withCode(CODE)
            .withStages(List.of(
                    Stage.of(Designs.AWKWARD_NAME, LevelText.read("......=|......*|S.oC.G^|#######")),
                    Stage.of("Room", Room.LEDGE),
                    Stage.of("Last", LevelText.read("###|...|S.G"))));

    @TempDir
    static Path folder;

    @TempDir
    static Path classes;

    /** This also shows that {@code javac *.java} needs no particular encoding, and finds nothing to warn of. */
    @BeforeAll
    static void export() throws IOException {
        new CodeExport(Target.JAVA, GAME).build().writeInto(folder);
        Files.writeString(folder.resolve("Sitting.java"), Drivers.source("Sitting.java.txt"));
        try (Stream<Path> files = Files.list(folder)) {
            String[] arguments = Stream.concat(
                            Stream.of("-proc:none", "-Werror", "-encoding", "US-ASCII", "-d", classes.toString()),
                            files.map(Path::toString).filter(name -> name.endsWith(".java")))
                    .toArray(String[]::new);
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
            assertThat(status).as(errors.toString(UTF_8)).isZero();
        }
    }

    /** The jar comes first, so only the stand-in for the window is javac's. */
    private static List<String> play(String orders) throws Exception {
        return Drivers.run("Sitting", List.of(orders.split(" ")), folder.resolve("game.jar"), classes);
    }

    @Test
    void theJarHasEveryClassAndSoundAndNamesItsMainClass() throws Exception {
        try (JarFile jar = new JarFile(folder.resolve("game.jar").toFile());
                Stream<Path> compiled = Files.list(classes)) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Main-Class"))
                    .isEqualTo("Game");
            // Compilers number their nameless classes differently.
            assertThat(jar.stream().map(JarEntry::getName))
                    .containsAll(compiled.map(file -> file.getFileName().toString())
                            .filter(name -> !name.matches("Sitting.*|.*\\$\\d.*"))
                            .toList())
                    .contains("sounds/jump.wav", "level.txt", "level2.txt", "level3.txt");
        }
        for (Sound sound : Sound.values()) {
            try (AudioInputStream wav = AudioSystem.getAudioInputStream(
                    folder.resolve("sounds/" + Names.of(sound) + ".wav").toFile())) {
                assertThat(wav.getFrameLength()).isEqualTo(sound.samples().length);
            }
        }
    }

    @Test
    void theSameGameIsNeverInItsOwnWay() {
        assertThat(new CodeExport(Target.JAVA, GAME).build().clashes(folder)).isEmpty();
    }

    @Test
    void theLevelsArePlayedInOrderUnderTheirNames() throws Exception {
        List<String> report = play("+NEXT -NEXT 9 +RIGHT 100 -RIGHT +NEXT -NEXT 1 +NEXT -NEXT +MUTE +RIGHT 99");

        assertThat(report.get(0)).isEqualTo(Designs.AWKWARD_NAME);
        assertThat(report.get(1)).startsWith("0:00.00 | 0 / 1 | " + Designs.AWKWARD_NAME);
        assertThat(report.subList(2, 5)).containsExactly("COIN", "CHECKPOINT", "FINISH");
        // The body's front is 128 px from the goal, and passes that in its 65th step of 2 px.
        assertThat(report.get(5)).contains("Level complete! | 0:00.54 | Coins 1 / 1    Deaths 0");
        assertThat(report.get(6)).contains("Room", "Enter goes on");
        assertThat(report.subList(7, report.size()))
                .singleElement()
                .asString()
                // The last goal is 32 px off, which is 17 steps after the first level's 65.
                .contains("You finished the game!", "2 levels in 0:00.68    Coins 1 / 1    Deaths 0");
    }

    @Test
    void aControllerThatFailsStopsTheGameWithAMessageUntilR() throws Exception {
        int line = 1
                + Files.readAllLines(folder.resolve("Player.java")).stream()
                        .takeWhile(text -> !text.contains(".set("))
                        .toList()
                        .size();
        List<String> report = play("+JUMP 2 -JUMP +RESTART 2 +LEFT 2");

        assertThat(report.get(1)).contains("Line " + line + " of Player.java failed", "with ArithmeticException");
        assertThat(report.get(2)).doesNotContain("stopped");
        assertThat(report.get(3)).contains("The body has left the level.");
    }
}
