package hangtime.cli;

import static hangtime.cli.CommandsTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small maps, each drawn in one of the ways that games draw theirs. */
class MapCasesTest {
    private static String map(String name) throws URISyntaxException {
        return Path.of(MapCasesTest.class
                        .getResource("/hangtime/io/tiled/cases/" + name)
                        .toURI())
                .toString();
    }

    /** A column's value after two seconds of running right. */
    private static double last(String column, String... sets) {
        List<String> args = new ArrayList<>(List.of("simulate", "jumper", "--input", "0:+right", "--seconds", "2"));
        for (String set : sets) {
            args.addAll(List.of("--set", set));
        }
        List<String> lines = run(args.toArray(String[]::new)).out().lines().toList();
        int index = List.of(lines.get(0).split(",", -1)).indexOf(column);
        return Double.parseDouble(lines.get(lines.size() - 1).split(",", -1)[index]);
    }

    @ParameterizedTest
    @CsvSource({
        "object-walls, height, 64",
        "objects-only, height, 192",
        "opaque-art, height, 32",
        "tile-collides-false, x, 240",
        "one-tile-shaft, height, 32"
    })
    void theJumperEndsWhereItsGameWouldLeaveIt(String name, String column, double value) throws URISyntaxException {
        assertThat(last(column, "level=" + map(name + ".tmx"))).isEqualTo(value);
    }

    @Test
    void aLayerOfSpikesKills() throws URISyntaxException {
        assertThat(last("deaths", "level=" + map("spike-bed.tmx"))).isPositive();
    }

    @Test
    void aBodyThatIsGivenIsKeptWhereverItComes() throws URISyntaxException {
        String level = "level=" + map("one-tile-shaft.tmx");

        assertThat(last("x", level, "body-width=40")).isEqualTo(9 * 32 - 20);
        assertThat(last("x", "body-width=40", level)).isEqualTo(9 * 32 - 20);
    }

    @ParameterizedTest
    @CsvSource({
        "slope.tmx, 0, ':4: warning: Layer \"Ground\" has slopes'",
        "level.ldtk, 1, ':1: error: This file is from the LDtk'"
    })
    void checkAndSimulateSayWhatCannotBePlayed(String name, int status, String message) throws URISyntaxException {
        assertThat(run("check", map(name)).status()).isEqualTo(status);
        assertThat(run("check", map(name)).err()).contains(name + message);
        assertThat(run("simulate", "jumper", "--set", "level=" + map(name)).err())
                .contains(message.replaceFirst(".*: ", ""));
    }

    @Test
    void theSummaryIsOneLineThatEndsWithWhatEachLayerWasTakenFor() throws Exception {
        assertThat(run("check", map("spike-bed.tmx")).out().lines())
                .containsExactly(
                        "20 x 5 cells, 2 tile layers, 0 errors, 0 warnings. As solid: \"Ground\". As spikes: \"Spikes\". It has a goal.");
    }
}
