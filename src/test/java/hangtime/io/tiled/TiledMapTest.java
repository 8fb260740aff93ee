package hangtime.io.tiled;

import static hangtime.io.tiled.Maps.TILESET;
import static hangtime.io.tiled.Maps.fixture;
import static hangtime.io.tiled.Maps.guessed;
import static hangtime.io.tiled.Maps.layer;
import static hangtime.io.tiled.Maps.objects;
import static hangtime.io.tiled.Maps.xml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.engine.Point;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid.Cell;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledMapTest {
    /** What every JSON fixture holds. Its ids have flips, one is large, and the gap is a flag with no tile. */
    private static final String FIXTURE = "......|...==G|.S...#|###.##";

    private static final String FLOOR = layer("name='ground'", "0,0,0,0, 0,0,0,0, 0,0,0,0, 1,1,1,1");

    private Maps maps;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "base64", "zlib", "gzip", "zstd"})
    void everyJsonEncodingGivesTheSameLevel(String encoding) throws IOException {
        TiledMap map = maps.read(fixture(encoding));
        assertThat(map.layers()).map(layer -> layer.name() + layer.count()).containsExactly("Ground6", "Ledges2");
        assertThat(map.warnings()).isEmpty();
        assertThat(guessed(map)).isEqualTo(LevelText.read(FIXTURE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"infinite-csv", "infinite-zstd"})
    void anInfiniteMapIsCutToItsTilesWithTenRowsOfAirAbove(String name) throws IOException {
        assertThat(guessed(maps.read(fixture(name)))).isEqualTo(LevelText.read("......|".repeat(9) + FIXTURE));
    }

    @Test
    void scaleMultipliesTheTileSize() throws IOException {
        TiledMap map = maps.read(fixture("csv"));
        TileLevel level = map.play(List.of(LayerUse.SOLID, LayerUse.SCENERY), 3).level();
        assertThat(level.width()).isEqualTo(6 * 96);
        assertThat(level.start()).isEqualTo(new Point(1.5 * 96, 96));
        assertThat(level.platforms().filled().isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void anyEditorsEncodingKeepsALayersName(String charset) throws IOException {
        String text = "\r\n<?xml version='1.0' encoding='UTF-8'?>\r\n" + xml(1, 2, 32, layer("name='Décor'", "0,0"));
        assertThat(maps.read(text.getBytes(Charset.forName(charset)))
                        .layers()
                        .get(0)
                        .name())
                .isEqualTo("Décor");
    }

    @Test
    void aMapInUtf16WithNoMarkIsRefusedWithTheCure() {
        byte[] bytes = xml(1, 2, 32, layer("name='Décor'", "0,0")).getBytes(Charset.forName("UTF-16LE"));
        assertThatThrownBy(() -> maps.read(bytes))
                .isInstanceOf(BadMapException.class)
                .hasMessageContainingAll("UTF-16", "in UTF-8");
    }

    /** Each layer is a name, how many of its 20 cells are filled, and any attributes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Tile Layer 1:5                         | SOLID
            Tile Layer 1:20; Tile Layer 2:5        | SCENERY SOLID
            Tile Layer 1:19; Tile Layer 2:5        | SCENERY SOLID
            Tile Layer 1:19                        | SOLID
            one:5; two:5:visible='0'               | SOLID SCENERY
            Background:5; Ground:5; extras:2       | SCENERY SOLID SCENERY
            backgroundWalls:5; Foreground:5        | SCENERY SOLID
            Ground:5; Ground details:5             | SOLID SCENERY
            Player:9                               | SOLID
            Ground:5; Cloud platforms:2; Clouds:2  | SOLID PLATFORM SCENERY
            Foreground:5; Blocks:1                 | SOLID SOLID
            Main:5; Crates:1                       | SOLID SOLID
            Ground:5; Fire:2                       | SOLID SPIKES
            Stars:6; Ground:5; Stars:1             | SCENERY SOLID COINS
            Ground:5; Collisions:5:visible='0'     | SCENERY SOLID
            Walls:5; Platforms:2; Foreground:2     | SOLID PLATFORM SCENERY
            Sky:9; Platforms:5; one_way:2          | SCENERY SOLID PLATFORM
            """)
    void layersAreGuessed(String layers, String uses) throws IOException {
        StringBuilder content = new StringBuilder();
        for (String each : layers.split("; ", -1)) {
            String[] parts = (each + ":").split(":", -1);
            int filled = Integer.parseInt(parts[1]);
            content.append(
                    layer("name='" + parts[0] + "' " + parts[2], "0,".repeat(20 - filled) + "1,".repeat(filled)));
        }
        assertThat(maps.read(xml(4, 5, 32, content.toString())).guess())
                .map(LayerUse::name)
                .containsExactly(uses.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"collides, false, SCENERY", "One Way, true, PLATFORM", "solid, true, SOLID"})
    void aGroupsPropertyOutranksItsLayersName(String name, String value, LayerUse use) throws IOException {
        String group = "<group><properties><property name='" + name + "' value='" + value + "'/></properties>" + FLOOR
                + "</group>";
        assertThat(maps.read(xml(4, 4, 32, group)).guess()).containsExactly(use);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<object name='start' x='64' y='64' width='32' height='32'/>",
                "<object name='PlayerSpawn' x='70' y='99'><point/></object>",
                "<object class='Player' gid='2147483649' x='64' y='96' width='32' height='32'/>",
                "<object name='start' x='96' y='96' width='32' height='32' rotation='180'/>",
                "<object name='enemy spawn' x='9' y='96'/><object type='spawn' x='80' y='96'/>",
                "<object name='spawn' x='9' y='96'/><object name='start' x='80' y='96'/>",
                "<object template='hero.tx' x='64' y='96'/>"
            })
    void theStartIsAtTheMiddleOfItsObjectsFoot(String start) throws IOException {
        Files.writeString(
                maps.folder().resolve("hero.tx"),
                "<template><object type='player' gid='1' width='32' height='32'/></template>");
        TiledMap map = maps.read(xml(4, 4, 32, TILESET + FLOOR + objects(start)));
        assertThat(guessed(map).startCell()).isEqualTo(new Cell(2, 2));
        assertThat(map.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"mainplayer, 1, 3", "template-class, 5, 6"})
    void aStartIsFoundByACompoundNameOrItsTemplatesTile(String name, int column, int row) throws URISyntaxException {
        assertThat(guessed(Maps.sample(name)).startCell()).isEqualTo(new Cell(column, row));
    }

    @Test
    void aPolygonMarksTheMiddleOfItsFoot() throws URISyntaxException {
        assertThat(guessed(Maps.sample("polygon")).goalCell()).hasValue(new Cell(7, 6));
    }

    @Test
    void withNoStartTheJumperStandsOnTheFirstLedgeThatHasRoom() throws IOException {
        TiledMap map = maps.read(xml(4, 4, 32, TILESET + layer("", "1,0,0,0, 1,0,0,0, 1,0,0,0, 1,0,1,1")));
        assertThat(guessed(map).startCell()).isEqualTo(new Cell(2, 2));
        assertThat(map.warnings()).singleElement().asString().contains("map.tmx:1: ", "no start");
    }

    @Test
    void aStartBesideAWallOfSmallTilesMovesOverToMakeRoom() throws IOException {
        String start = objects("<object name='start' x='24' y='48'/>");
        TiledMap map = maps.read(xml(4, 4, 16, layer("", "1,0,0,0,".repeat(3) + "1,1,1,1") + start));
        TileLevel level =
                map.play(map.guess(), Set.of(), 1, Optional.of(BodySize.USUAL)).level();

        assertThat(level.startCell()).isEqualTo(new Cell(2, 2));
        assertThat(level.hasRoomFor(BodySize.USUAL.at(level.start()))).isTrue();
    }

    @Test
    void aStartInsideAWallNamesTheLayerAndIsFineOnceThatIsScenery() throws IOException {
        TiledMap map = maps.read(xml(4, 4, 32, FLOOR + "\n" + objects("<object name='start' x='40' y='120'/>")));
        assertThatThrownBy(() -> guessed(map))
                .hasMessageContainingAll("map.tmx:3: ", "inside a wall", "column 1 and row 3", "\"ground\"");
        assertThat(map.play(List.of(LayerUse.SCENERY), 1).level().startCell()).isEqualTo(new Cell(1, 3));
    }

    @Test
    void missingAndBrokenFilesAreWarningsAndAreWatched() throws IOException {
        Path folder = maps.folder();
        Files.createDirectory(folder.resolve("sets"));
        Files.writeString(folder.resolve("sets/a.tsj"), "{\"type\": \"tileset\",\n\"image\": \"../a.png\"}");
        Files.writeString(folder.resolve("b.tsx"), "<tileset>\n<image");
        TiledMap map = maps.read(xml(4, 4, 32, """
                <tileset firstgid='1' source='sets\\a.tsj'/>
                <tileset firstgid='5' source='b.tsx'/>
                <tileset firstgid='9' source='c.tsx'/>""" + FLOOR));
        assertThat(String.join("\n", map.warnings()))
                .contains(
                        "a.tsj:1: The image \"../a.png\" is missing",
                        "b.tsx:2: The XML is broken",
                        "map.tmx:4: The tileset \"c.tsx\" is missing");
        assertThat(map.files())
                .isEqualTo(List.of("map.tmx", "sets/a.tsj", "a.png", "b.tsx", "c.tsx").stream()
                        .map(folder::resolve)
                        .toList());
        assertThat(guessed(map).art()).isEmpty();
    }
}
