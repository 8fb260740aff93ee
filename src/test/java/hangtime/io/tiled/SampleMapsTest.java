package hangtime.io.tiled;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The test maps of rs-tiled, which are kept beside the project, against counts from a separate reader. */
class SampleMapsTest {
    private static final Path SAMPLES = Path.of("../shared/samples/tiled");

    @Test
    void everyOrthogonalSampleHasItsCountsAndPlaysAndTheRestAreRefusedByName() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES));
        Map<String, List<String[]>> expected = Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .collect(groupingBy(row -> row[0]));
        assertThat(expected).isNotEmpty().allSatisfy((name, rows) -> {
            String orientation = rows.get(0)[1];
            if (!orientation.equals("orthogonal")) {
                assertThatThrownBy(() -> TiledMap.read(SAMPLES.resolve(name)))
                        .hasMessageContaining("is " + orientation);
                return;
            }
            TiledMap map = TiledMap.read(SAMPLES.resolve(name));
            assertThat(map.layers().stream()
                            .filter(layer -> !layer.holdsObjects())
                            .map(layer -> layer.name() + "=" + layer.count()))
                    .containsExactlyElementsOf(rows.stream()
                            .filter(row -> !row[3].isEmpty())
                            .map(row -> row[2] + "=" + row[3])
                            .toList());
            MapLevel played = map.play(map.guess(), 1);
            assertThat(played.level().hasRoomFor(played.body().at(played.level().start())))
                    .isTrue();
        });
    }
}
