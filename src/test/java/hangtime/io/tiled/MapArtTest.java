package hangtime.io.tiled;

import static hangtime.io.tiled.Maps.guessed;
import static hangtime.io.tiled.Maps.layer;
import static hangtime.io.tiled.Maps.xml;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Area;
import hangtime.draw.Bitmap;
import hangtime.draw.Theme;
import hangtime.io.picture.Png;
import hangtime.io.picture.SvgPen;
import hangtime.levels.TileArt;
import hangtime.physics.Box;
import hangtime.physics.TileGrid.Cell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapArtTest {
    private static final String SHEET =
            "<tileset firstgid='1' tilewidth='2' tileheight='2' margin='1' spacing='1'><image source='sheet.png'/></tileset>";
    private static final Box EVERYWHERE = new Box(-1e6, -1e6, 1e6, 1e6);

    private Maps maps;

    /** Each pixel's colour is its place: 0xXY. The fourth tile covers x and y from 4 to 5. */
    @BeforeEach
    void paintSheet(@TempDir Path folder) throws IOException {
        maps = new Maps(folder);
        Files.write(folder.resolve("sheet.png"), Png.of(new Bitmap(7, 7, (x, y) -> 0xFF000000 | x << 4 | y)));
    }

    private TileArt art(int columns, int rows, String content) throws IOException {
        TiledMap map = maps.read(xml(columns, rows, 2, content));
        return map.play(map.guess(), 32).level().art().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "00000004, 44 54 45 55",
        "80000004, 54 44 55 45",
        "40000004, 45 55 44 54",
        "20000004, 44 45 54 55",
        // A quarter turn clockwise.
        "A0000004, 45 44 55 54",
        "10000002, 41 51 42 52"
    })
    void aTileIsCutInsideItsMarginAndSpacingAndFlipped(String gid, String pixels) throws IOException {
        List<TileArt.Sprite> sprites =
                art(2, 1, SHEET + layer("", "0," + Long.parseLong(gid, 16))).spritesIn(EVERYWHERE);
        assertThat(sprites).map(TileArt.Sprite::box).containsExactly(new Box(64, -64, 128, 0));
        assertThat(Arrays.stream(sprites.get(0).bitmap().pixels()).mapToObj(pixel -> Integer.toHexString(pixel & 0xFF)))
                .containsExactly(pixels.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"90, 45 44 55 54", "180, 55 45 54 44", "-90, 54 55 44 45"})
    void aTileObjectIsTurnedByRightAngles(int degrees, String pixels) throws IOException {
        String object = Maps.objects("<object gid='4' x='2' y='2' rotation='" + degrees + "'/>");

        Bitmap turned = art(2, 2, SHEET + object).spritesIn(EVERYWHERE).get(0).bitmap();

        assertThat(Arrays.stream(turned.pixels()).mapToObj(pixel -> Integer.toHexString(pixel & 0xFF)))
                .containsExactly(pixels.split(" ", -1));
    }

    @Test
    void onlyTilesInViewAreGiven() throws IOException {
        TileArt art = art(100, 1, SHEET + layer("name='sky'", "1,".repeat(100)));
        assertThat(art.spritesIn(new Box(640, -64, 800, 0)))
                .map(sprite -> sprite.box().left())
                .containsExactly(640.0, 704.0, 768.0);
    }

    @Test
    void aLargeTileOfACollectionShowsWhileItsCellIsOutOfView() throws IOException {
        String trees = "<tileset firstgid='1'><tile id='8'><image source='sheet.png'/></tile></tileset>";
        TileArt art = art(4, 4, trees + layer("opacity='0.5'", "0,".repeat(12) + "9,0,0,0"));
        assertThat(art.spritesIn(new Box(200, -220, 210, -210))).singleElement().satisfies(tree -> {
            assertThat(tree.box()).isEqualTo(new Box(0, -7 * 32, 7 * 32, 0));
            assertThat(tree.opacity()).isEqualTo(0.5);
        });
    }

    @Test
    void aWallThatNoPictureStandsForNeedsAPlainBlock() throws IOException {
        TileArt art = art(
                4,
                1,
                SHEET
                        + layer("name='art'", "0,1,0,0")
                        + layer("name='collision' visible='0'", "0,1,1,0")
                        + layer("name='more collision'", "0,0,0,99"));
        assertThat(art.spritesIn(EVERYWHERE)).hasSize(1);
        assertThat(List.of(1, 2, 3))
                .map(column -> art.showsSolid(new Cell(column, 0)))
                .containsExactly(true, false, false);
    }

    @Test
    void anImagePastTheLimitIsAWarning() throws IOException {
        Path sheet = maps.folder().resolve("sheet.png");
        // A PNG gives its width and height at bytes 16 and 20.
        Files.write(
                sheet,
                ByteBuffer.wrap(Files.readAllBytes(sheet))
                        .putInt(16, 10_000)
                        .putInt(20, 5001)
                        .array());
        TiledMap map = maps.read(xml(2, 2, 32, SHEET));
        assertThat(map.warnings().get(0)).contains("sheet.png", "50 megapixels");
        assertThat(guessed(map).art()).isEmpty();
    }

    @Test
    void anSvgHoldsEachBitmapOnceAndItsTilesMeetOnWholePixels() {
        Bitmap tile = new Bitmap(16, 16, (x, y) -> 0xFF336699);
        String svg = SvgPen.draw(new Area(0, 0, 60, 30), Theme.LIGHT, "Two tiles", pen -> {
            pen.image(tile, new Area(0.2, 0, 25.6, 25.6), 1);
            pen.image(tile, new Area(25.8, 0, 25.6, 25.6), 1);
        });
        assertThat(svg)
                .containsOnlyOnce("data:image/png;base64,")
                .contains("pixelated", "x=\"0\" y=\"0\" width=\"26\"", "x=\"26\" y=\"0\" width=\"25\"");
    }
}
