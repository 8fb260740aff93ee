package hangtime.io.tiled;

import static hangtime.io.tiled.Maps.guessed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledWriterTest {
    private static final TileLevel LEVEL = (TileLevel) LevelText.read("....G|..==#|S....|##.##");

    @TempDir
    Path folder;

    private void assertReadsBack(TileLevel level) {
        Path file = folder.resolve("my level.tmx");
        TiledWriter.write(level, file);
        TiledMap map = TiledMap.read(file);
        assertThat(map.warnings()).isEmpty();
        assertThat(guessed(map)).isEqualTo(level);
    }

    @ParameterizedTest
    @ValueSource(strings = {"....G|..==#|S....|##.##", "...|.S.", "...|S..|==="})
    void aSavedLevelReadsBackTheSame(String rows) {
        assertReadsBack((TileLevel) LevelText.read(rows));
    }

    @Test
    void soDoesALargeOneAndOneOfAnotherTileSize() throws IOException {
        assertReadsBack((TileLevel) LevelText.read(".|S.G|" + ("#=.".repeat(200) + "|").repeat(500)));
        TiledMap map = new Maps(folder).read(Maps.fixture("csv"));
        assertReadsBack(map.toLevel(map.guess(), 3));
    }

    @Test
    void anotherFileOfThePicturesNameIsLeftAloneAndOursIsWrittenOnce() throws IOException {
        Path theirs = Files.writeString(folder.resolve("hangtime-tiles-32x32.png"), "mine");
        TiledWriter.write(LEVEL, folder.resolve("a.tmx"));
        TiledWriter.write(LEVEL, folder.resolve("a.tmx"));
        assertThat(theirs).hasContent("mine");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a.tmx", "hangtime-tiles-32x32.png", "hangtime-tiles-32x32-2.png");
        assertThat(guessed(TiledMap.read(folder.resolve("a.tmx")))).isEqualTo(LEVEL);
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> TiledWriter.write(LEVEL, folder.resolve("gone/a.tmx")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("gone", "does not exist");
    }
}
