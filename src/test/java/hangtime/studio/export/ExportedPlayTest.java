package hangtime.studio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.game.Game;
import hangtime.lab.child.JavaCompiler;
import hangtime.study.play.Sittings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives the same keys to Play and to the exported games' own, and compares them frame by frame. */
class ExportedPlayTest {
    /** The start is in mid-air, over spikes. */
    private static final Game GAME = Game.of(
            "Drop",
            Designs.of("forgiving level=..........|...S......|..........|.o...o....|..........|...^..*.^.|##########"));

    private static final List<String> ORDERS = orders();
    private static final List<String> PLAYED = Sittings.trace(GAME, ORDERS);

    @TempDir
    Path home;

    @Test
    void theKeysWaitAtTheStartAndThenDieOftenAndCollectACoin() {
        assertThat(PLAYED.get(99)).isEqualTo("0 112.0 160.0 0 0");
        assertThat(PLAYED).anyMatch(row -> row.matches(".* [12] [3-9]"));
    }

    @Test
    void theJavaGamePlaysAsPlayDoes() throws Exception {
        CodeExport export = new CodeExport(Target.JAVA, GAME);
        Drivers.writeTexts(export, home);
        Drivers.compile(export.texts(), "Keys", new JavaCompiler(), home);

        assertIsWhatWasPlayed(Drivers.run("Keys", ORDERS, home));
    }

    @Test
    void thePythonGamePlaysAsPlayDoes() throws Exception {
        Drivers.writeTexts(new CodeExport(Target.PYGAME, GAME), home);
        Files.write(home.resolve("orders.txt"), ORDERS);

        assertIsWhatWasPlayed(Drivers.python("keys.py", home, List.of()).lines().toList());
    }

    private static void assertIsWhatWasPlayed(List<String> report) {
        assertThat(report.get(0)).as("the opening sign").isEqualTo("Drop");
        List<String> trace = report.subList(1, report.size());
        assertThat(trace).hasSameSizeAs(PLAYED);
        for (int frame = 0; frame < trace.size(); frame++) {
            assertThat(numbersIn(trace.get(frame)))
                    .as("frame %s", frame)
                    .containsExactly(numbersIn(PLAYED.get(frame)), within(0.01));
        }
    }

    private static double[] numbersIn(String row) {
        return Stream.of(row.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    /** Three goes, each of which begins with a wait. */
    private static List<String> orders() {
        Random random = new Random(1);
        List<String> orders = new ArrayList<>();
        for (int go = 0; go < 3; go++) {
            orders.addAll(Collections.nCopies(100, "frame"));
            for (int change = 0; change < 200; change++) {
                orders.add((random.nextBoolean() ? "+" : "-")
                        + List.of("LEFT", "RIGHT", "JUMP", "JUMP").get(random.nextInt(4)));
                orders.addAll(Collections.nCopies(random.nextInt(20), "frame"));
            }
            // The second go is begun by a run key that is held through R.
            orders.addAll(List.of("-JUMP", "-LEFT", go == 0 ? "+RIGHT" : "-RIGHT", "+RESTART", "-RESTART"));
        }
        return orders;
    }
}
