package hangtime.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.io.tiled.LevelFiles;
import hangtime.physics.TileGrid;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedLevelTest {
    @Test
    void anyLevelReadsBackFromOneWord() {
        Random random = new Random(1);
        double[] sizes = {32, 32, 16, 70, 0.1 + 0.2};
        for (int i = 0; i < 500; i++) {
            int columns = 1 + random.nextInt(8);
            int rows = 1 + random.nextInt(6);
            double width = sizes[random.nextInt(sizes.length)];
            double height = sizes[random.nextInt(sizes.length)];
            TileLevel level = new TileLevel(
                    new TileGrid(columns, rows, width, height, height, scatter(columns * rows, random)),
                    new TileGrid(columns, rows, width, height, 4, scatter(columns * rows, random)),
                    new TileGrid.Cell(random.nextInt(columns), random.nextInt(rows)),
                    Optional.of(new TileGrid.Cell(random.nextInt(columns), random.nextInt(rows)))
                            .filter(goal -> random.nextBoolean()));
            Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
            for (Piece piece : Piece.values()) {
                pieces.put(piece, scatter(random.nextBoolean() ? columns * rows : 1, random));
            }
            level = level.withPieces(pieces);
            String word = LevelText.write(level);
            assertThat(word).doesNotContainAnyWhitespaces();
            assertThat(LevelFiles.isNamedBy(word)).isFalse();
            assertThat(LevelText.read(word)).isEqualTo(level);
        }
    }

    private static BitSet scatter(int cells, Random random) {
        BitSet bits = new BitSet();
        random.ints(cells / 4, 0, cells).forEach(bits::set);
        return bits;
    }

    @Test
    void aSmallPlainLevelStaysAsRowsAndALargeOneIsShort() {
        assertThat(LevelText.write(LevelText.read("..G|S.=|###"))).isEqualTo("..G|S.=|###");
        Level large = LevelText.read(".|".repeat(48) + "S|" + "####...==.".repeat(200));
        assertThat(LevelText.write(large)).hasSizeLessThan(300);
        assertThat(LevelText.read(LevelText.write(large))).isEqualTo(large);
    }

    /** Packed by a separate program from the layout, since saved work must go on reading. */
    @ParameterizedTest
    @CsvSource({
        "packed1:eJxjYGBgZgBiBwcGMECnDzAy4FIhAKEVGKCAEaSUCcQCAMNaA8I, ..G|S.=|###",
        "packed2:eJxjYGBgYWBgYHZwYAADdJqBmwGXCgGoChYozcgIJJhArAYGRgYFBgcGALiiA9M, o.G.|S*C^|##=#"
    })
    void theStoredFormKeepsItsMeaningAndEveryTruncationIsRefused(String word, String rows) {
        assertThat(LevelText.read(word)).isEqualTo(LevelText.read(rows));
        for (int length = "packed1:".length(); length < word.length(); length++) {
            String cut = word.substring(0, length);
            assertThatThrownBy(() -> LevelText.read(cut)).hasMessageContaining("damaged or cut short");
        }
    }
}
