package hangtime.io.tiled;

import static hangtime.io.tiled.Maps.guessed;
import static hangtime.io.tiled.Maps.layer;
import static hangtime.io.tiled.Maps.xml;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Bitmap;
import hangtime.io.picture.Png;
import hangtime.levels.BodySize;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.TileArt;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walls and pieces as games draw them. Each map is 5 by 4 tiles, with its start in the first column of the third row. */
class MapPlayTest {
    private static final String START = Maps.objects("<object name='start' x='16' y='96'/>");
    private static final String FLOOR = "<object x='0' y='96' width='160' height='32'/>";

    private Maps maps;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static String group(String name, String objects) {
        return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
    }

    private static String tileset(String tile) {
        return "<tileset firstgid='1' tilewidth='32' tileheight='32' tilecount='2'><tile id='1' " + tile
                + "</tile></tileset>";
    }

    private MapLevel play(String content) throws IOException {
        TiledMap map = maps.read(xml(5, 4, 32, content + START));
        return map.play(map.guess(), 1);
    }

    private static void assertPlays(MapLevel played, String rows, String note) {
        assertThat(LevelText.write(played.level())).isEqualTo(rows.replace(' ', '|'));
        if (note == null) {
            assertThat(played.notes()).isEmpty();
        } else {
            assertThat(played.notes()).singleElement().asString().contains("map.tmx:2: ", note);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Collisions | x='65' y='63' width='31' height='33'>                          | ..... ..... S.#.. ##### |
            Collisions | x='96' y='32' width='64' height='32' rotation='90'>            | ..... ..#.. S.#.. ##### |
            Collisions | x='64' y='32' width='64' height='1'>                           | ..... ..##. S.... ##### |
            Collisions | x='64' y='64' width='32'>                                      | ..... ..... S.... ##### |
            Collisions | x='64' y='96'><polygon points='0,0 64,-64 64,0'/>              | ..... ...#. S.##. ##### | slopes
            Collisions | x='64' y='64' width='32' height='32'><ellipse/>                | ..... ..... S.#.. ##### | curves
            Collisions | x='32' y='96'><polyline points='0,0 32,0 32,-64 96,-64'/>      | ..... ..##. S.#.. ##### |
            Collisions | x='128' y='32'><polyline points='0,0 -64,0'/>                  | ..... ..##. S.... ##### |
            Collisions | type='platform' x='64' y='32'><polyline points='0,0 64,0'/>    | ..... ..==. S.... ##### |
            One way    | x='64' y='32' width='64' height='64'>                          | ..... ..==. S.... ##### |
            Collisions | name='ladder' x='64' y='32' width='32' height='64'>            | ..... ..... S.... ##### | ladders
            Things     | class='Spikes' x='64' y='88' width='64' height='8'>            | ..... ..... S.^^. ##### |
            Kill zones | x='64' y='32' width='32' height='64'>                          | ..... ..^.. S.^.. ##### |
            Things     | name='Kiwi' type='Fruit' x='56' y='24' width='48' height='48'> | ..... ..o.. S.... ##### |
            Coins      | x='64' y='96' width='32' height='32'>                          | ..... ..... S.... ##### | inside walls
            Things     | name='jump_pad' x='64' y='80' width='64' height='16'>          | ..... ..... S.**. ##### |
            Things     | name='flag' type='checkpoint' x='64' y='32' width='32' height='64'> | ..... ..... S.C.. ##### |
            exit       | x='128' y='32' width='32' height='64'>                         | ..... ..... S...G ##### |
            Moving platforms | x='64' y='32' width='64' height='32'>                    | ..... ..... S.... ##### | moving
            Enemy collisions | x='64' y='64' width='32' height='32'>                    | ..... ..... S.... ##### |
            Enemies    | x='64' y='64' width='32' height='32'>                          | ..... ..... S.... ##### | enemies
            exits      | x='128' y='64' width='32' height='32'>                         | ..... ..... S...G ##### |
            Goal       | x='64' y='64' width='96' height='32'>                          | ..... ..... S..G. ##### | area
            Things     | name='totem' x='64' y='64' width='32' height='32'>             | ..... ..... S.... ##### | no known kind
            Things     | x='64' y='64'><text>Spikes ahead</text>                        | ..... ..... S.... ##### |
            """)
    void anObjectIsWhatItOrItsLayerIsCalled(String name, String object, String rows, String note) throws IOException {
        assertPlays(play(group("Ground", FLOOR) + group(name, "<object " + object + "</object>")), rows, note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            type='spikes'>                                                             | ^ |
            class='Coin'>                                                              | o |
            type='exit'>                                                               | G |
            type='grass'>                                                              | # | no known class
            ><properties><property name='coin' value='true'/><property name='solid' value='true'/></properties> | # | hold coins
            type='water'>                                                              | . | water
            ><properties><property name='oneWay' value='true'/></properties>           | = |
            ><properties><property name='isLethal' value='true'/></properties>         | ^ |
            ><properties><property name='isLethal' value='false'/></properties>        | # |
            ><properties><property name='solid' value='false'/></properties>           | . |
            ><properties><property name='type' value='spring'/></properties>           | * |
            ><image source='art/ladderMid.png'/>                                       | . | ladders
            ><objectgroup><object width='32' height='32'/></objectgroup>               | # |
            """)
    void aTileOfTheGroundIsWhatItsTilesetSays(String tile, char symbol, String note) throws IOException {
        MapLevel played = play(tileset(tile) + layer("name='Ground'", "0,".repeat(12) + "2,0,0,1,1,1,1,1"));

        assertPlays(played, "..... ..... S." + symbol + ".. #####", note);
    }

    @Test
    void whereSomeTilesAreMarkedAsCollidingTheOthersAreNot() throws IOException {
        String marked = tileset("><properties><property name='collides' value='true'/></properties>");

        assertPlays(play(marked + layer("", "1,".repeat(15) + "2,2,2,2,2")), "..... ..... S.... #####", null);
    }

    @Test
    void namelessShapesThatSpanTheMapAreItsWallsAndItsTilesAreTheirArt() throws IOException {
        String shapes = "<object x='0' y='96' width='64' height='32'/><object x='96' y='96' width='64' height='32'/>"
                + "<object x='128' y='64' width='32' height='32'/>";

        assertPlays(
                play(layer("", "0,".repeat(14) + "1,".repeat(6)) + group("Object Layer 1", shapes)),
                "..... ..... S...# ##.##",
                "layer \"Object Layer 1\" is solid");
    }

    @Test
    void aFlippedHalfTileIsKeptExactlyInCellsOfHalfTheSize() throws IOException {
        String slab = tileset("><objectgroup><object width='32' height='16'/></objectgroup>");
        int upsideDown = 2 | Gid.FLIPPED_DOWN;

        MapLevel played = play(slab + layer("name='Ground'", "0,".repeat(12) + upsideDown + ",0,0,1,1,1,1,1"));

        assertThat(played.level().solids().near(new Box(0, -128, 160, -33)))
                .containsExactly(new Box(64, -48, 80, -32), new Box(80, -48, 96, -32));
        assertThat(played.notes()).isEmpty();
    }

    @Test
    void aWallThatNoGridHoldsIsMovedAndListed() throws IOException {
        MapLevel played = play(group("Ground", FLOOR + "\n<object x='64' y='41' width='32' height='55'/>"));

        assertThat(played.notes()).singleElement().asString().contains("map.tmx:3: ", "off the grid", "up to 7 px");
    }

    @Test
    void jsonHasShapesTemplatesAndOldTileProperties() throws IOException {
        Files.writeString(maps.folder().resolve("items.tsj"), """
                {"type": "tileset", "tilewidth": 32, "tileheight": 32, "tiles": [{"id": 4, "type": "gem"}]}""");
        Files.writeString(maps.folder().resolve("gem.tj"), """
                {"type": "template", "tileset": {"firstgid": 1, "source": "items.tsj"}, "object": {"gid": 5}}""");
        TiledMap map = maps.read("""
                {"width": 3, "height": 3, "tilewidth": 32, "tileheight": 32,
                 "tilesets": [{"firstgid": 1, "tilecount": 1, "tileproperties": {"0": {"kill": true}}}],
                 "layers": [{"data": [0,0,0, 0,0,1, 0,0,0]}, {"type": "objectgroup", "name": "walls", "objects": [
                  {"x": 0, "y": 64, "polyline": [{"x": 0, "y": 0}, {"x": 96, "y": 0}]},
                  {"template": "gem.tj", "x": 32, "y": 32}]}]}""");

        assertThat(LevelText.write(guessed(map))).isEqualTo(".o.|S.^|###");
    }

    @ParameterizedTest
    @CsvSource({
        // A tile's side; whether there is a hole and a tunnel of one tile; the body; the studio's scale.
        "8, false, 8, 12, 4",
        "16, false, 16, 24, 2",
        "16, true, 12, 14, 2",
        "32, false, 32, 48, 1",
        "32, true, 24, 28, 1",
        "64, true, 32, 48, 0.5",
        "128, false, 32, 48, 0.25"
    })
    void theBodyAndTheScaleSuitTheTiles(int tile, boolean tight, double width, double height, double scale)
            throws IOException {
        String rows = tight ? "0,0,0,0, 0,0,0,1, 0,0,0,0, 1,0,1,1" : "0,".repeat(12) + "1,1,1,1";
        TiledMap map = maps.read(xml(4, 4, tile, layer("", rows)));

        assertThat(map.play(map.guess(), 1).body()).isEqualTo(new BodySize(width, height));
        assertThat(map.bestScale()).isEqualTo(scale);
    }

    @Test
    void withNoStartTheJumperBeginsInsideARoomAndNotOnItsRoof() throws IOException {
        TiledMap map = maps.read(xml(4, 6, 32, layer("", "0,0,0,0, 0,0,0,0, 1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1")));

        assertThat(guessed(map).startCell()).isEqualTo(new Cell(1, 4));
    }

    @Test
    void onlyAPitThatCanBeFallenIntoGetsSpikes() throws IOException {
        MapLevel open = play(layer("", "0,".repeat(15) + "1,1,0,1,1"));
        MapLevel covered = play(layer("", "0,".repeat(12) + "1,0,0, 1,1,0,1,1"));

        assertThat(open.withPitsSpiked().map(LevelText::write)).hasValue(".....|.....|S....|##^##");
        assertThat(covered.withPitsSpiked()).isEmpty();
    }

    @Test
    void aSlopeThatOnlyItsPictureShowsIsListed() throws IOException {
        // A block, then a ramp.
        Files.write(maps.folder().resolve("a.png"), Png.of(new Bitmap(64, 32, (x, y) -> x - 32 <= y ? 0xFF000000 : 0)));
        String sheet = "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/></tileset>";

        assertPlays(
                play(sheet + layer("", "0,".repeat(12) + "2,0,0,1,1,1,1,1")),
                "..... ..... S.#.. #####",
                "slopes or curves (1)");
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void aBareHazardIsShownByTheTileUnderItUnlessThatIsABackdrop(int above, boolean shown) throws IOException {
        Files.write(maps.folder().resolve("a.png"), Png.of(new Bitmap(32, 32, (x, y) -> 0xFF000000)));
        TileLevel level = play("<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/></tileset>"
                        + layer("name='Art'", (above + ",").repeat(10) + "0,0,1,0,0, 1,1,1,1,1")
                        + group("Collisions", FLOOR)
                        + group("Hazards", "<object x='64' y='80' width='32' height='16'/>"))
                .level();

        assertThat(level.art().orElseThrow().showsPiece(Piece.SPIKES, new Cell(2, 2)))
                .isEqualTo(shown);
    }

    @Test
    void aCoinsPictureIsKeptApartSoThatItCanVanish() throws IOException {
        Files.write(maps.folder().resolve("a.png"), Png.of(new Bitmap(32, 32, (x, y) -> 0xFF000000)));
        TileLevel level = play("<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/></tileset>"
                        + layer("name='Coins'", "0,1," + "0,".repeat(18))
                        + group("Ground", "<object gid='1' x='0' y='128' width='160' height='32'/>")
                        + group("Gems", "<object gid='1' x='64' y='32'/><object x='100' y='9'/>"))
                .level();
        TileArt art = level.art().orElseThrow();

        assertThat(art.spritesIn(new Box(0, -128, 160, 0)))
                .map(TileArt.Sprite::box)
                .containsExactly(new Box(0, -32, 160, 0));
        assertThat(art.spritesOfCoin(new Cell(1, 0)))
                .map(TileArt.Sprite::box)
                .containsExactly(new Box(32, -128, 64, -96));
        assertThat(art.spritesOfCoin(new Cell(2, 0)))
                .map(TileArt.Sprite::box)
                .containsExactly(new Box(64, -128, 96, -96));
        assertThat(List.of(1, 2, 3))
                .map(column -> art.showsPiece(Piece.COIN, new Cell(column, 0)))
                .containsExactly(true, true, false);
    }
}
