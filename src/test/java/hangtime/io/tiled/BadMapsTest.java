package hangtime.io.tiled;

import static hangtime.io.tiled.Maps.fixture;
import static hangtime.io.tiled.Maps.guessed;
import static hangtime.io.tiled.Maps.layer;
import static hangtime.io.tiled.Maps.objects;
import static hangtime.io.tiled.Maps.xml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hangtime.fuzz.Fuzzer;
import hangtime.levels.TileLevel;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadMapsTest {

    private Maps maps;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private static String small(String content) {
        return xml(2, 2, 32, content);
    }

    private static String json(String layer) {
        return "{\"type\":\"map\",\"width\":2,\"height\":2,\"tilewidth\":8,\"tileheight\":8,\"layers\":[\n" + layer
                + "]}";
    }

    private static String base64(String compression, byte[] bytes) {
        return "<layer><data encoding='base64' compression='" + compression + "'>"
                + Base64.getEncoder().encodeToString(bytes) + "</data></layer>";
    }

    private static byte[] zeros(String compression, int count) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zlib" -> new DeflaterOutputStream(bytes);
            default -> new ZstdOutputStream(bytes);
        }) {
            out.write(new byte[count]);
        }
        return bytes.toByteArray();
    }

    static Stream<Arguments> refusals() {
        String farApart = "<map infinite='1' tilewidth='8' tileheight='8'>\n<layer><data encoding='csv'>"
                + "<chunk x='-9000' y='0' width='1' height='1'>1</chunk>"
                + "<chunk x='0' y='9000' width='1' height='1'>1</chunk></data></layer></map>";
        return Stream.of(
                arguments("", 1, "empty"),
                arguments("...|.S.", 1, "not a Tiled map"),
                arguments("{\"name\": \"app\"}", 1, "not a Tiled map"),
                arguments("<tileset/>", 1, "a Tiled tileset, and not a map"),
                arguments("\n<map>\n<layer>", 3, "cut short"),
                arguments("{\"layers\":\n[{", 2, "cut short"),
                arguments(xml(0, 2, 32, ""), 1, "width of this map must be"),
                arguments(xml(2, 2, 0, ""), 1, "tilewidth of this map must be"),
                arguments(xml(4001, 4000, 32, ""), 1, "16 million cells"),
                arguments(xml(65536, 65536, 32, ""), 1, "16 million cells"),
                arguments(xml(4000, 4000, 32, "<layer/>".repeat(5)), 1, "64 million cells"),
                arguments(farApart, 2, "16 million cells"),
                arguments(small("<group>".repeat(100)), 2, "64 levels"),
                arguments(small("<layer/>"), 2, "no data"),
                arguments(small(layer("width='3'", "1,1,1,1,1,1")), 2, "3 × 2, and the map is 2 × 2"),
                arguments(small(layer("", "1,1,1")), 2, "3 cells, and 2 × 2 needs 4"),
                arguments(small(layer("", "1,1,1,1,1")), 2, "5 cells, and 2 × 2 needs 4"),
                arguments(small(layer("", "\n1,1,\n1,x")), 4, "\"x\" is not a tile id"),
                arguments(small(layer("", "1,1,1,4294967296")), 2, "not a tile id"),
                arguments(small(layer("", "1,,1,1,1")), 2, "missing before a comma"),
                arguments(small("<layer><data encoding='hex'/></layer>"), 2, "encoding \"hex\""),
                arguments(small("<layer><data encoding='base64'>A!</data></layer>"), 2, "not valid base64"),
                arguments(small(base64("lzma", new byte[16])), 2, "compression \"lzma\""),
                arguments(small(base64("", new byte[15])), 2, "3 cells"),
                arguments(small(objects("<object><polygon points='0,0 1'/></object>")), 2, "pairs of numbers"),
                arguments(small(objects("<object><polygon points='0,0 1,NaN'/></object>")), 2, "pairs of numbers"),
                arguments(
                        small(objects("<object><polygon points='" + "0,0 ".repeat(100_001) + "'/></object>")),
                        2,
                        "100,000 corners"),
                arguments("{\"__header__\": {}, \"levels\": []}", 1, "LDtk"),
                arguments(json("{\"data\":[1,1,1]}"), 2, "3 cells"),
                arguments(json("{\"data\":[1,1,1,-1]}"), 2, "\"-1\" is not a tile id"),
                arguments(json("{\"data\":\"A!\"}"), 2, "not valid base64"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalNamesTheFileTheLineAndTheCause(String text, int line, String cause) {
        assertThatThrownBy(() -> maps.read(text))
                .isInstanceOf(BadMapException.class)
                .hasMessageContainingAll("map.tmx:" + line + ": ", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"isometric", "staggered", "hexagonal", "oblique"})
    void otherOrientationsAreRefusedByName(String name) throws IOException {
        for (String text : List.of(small(""), new String(fixture("csv"), UTF_8))) {
            assertThatThrownBy(() -> maps.read(text.replace("orthogonal", name)))
                    .hasMessageContaining("This map is " + name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zlib", "zstd"})
    void aBombAndEveryTruncationAreRefused(String compression) throws IOException {
        byte[] bomb = zeros(compression, 8_000_000);
        assertThatThrownBy(() -> maps.read(small(base64(compression, bomb)))).hasMessageContaining("too many cells");
        byte[] whole = zeros(compression, 16);
        assertThat(maps.read(small(base64(compression, whole))).layers()).hasSize(1);
        for (int length = 0; length < whole.length; length++) {
            String cut = small(base64(compression, Arrays.copyOf(whole, length)));
            assertThatThrownBy(() -> maps.read(cut), "%d bytes", length).hasMessageContaining("cut short");
        }
    }

    @Test
    void aShapeThatWouldTakeAgesToMakeIntoWallsIsRefused() throws IOException {
        TiledMap map = maps.read(xml(
                2, 2, 32, "<objectgroup name='walls'><object><polyline points='0,0 9e11,0'/></object></objectgroup>"));

        assertThatThrownBy(() -> guessed(map)).hasMessageContainingAll("map.tmx:2: ", "too large");
    }

    @Test
    void noEntityOrDtdIsRead() throws IOException {
        Path other = Files.writeString(maps.folder().resolve("other.txt"), "1,1,1,1");
        assertThatThrownBy(() -> maps.read(
                        "<!DOCTYPE map [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>" + small(layer("", "&e;"))))
                .isInstanceOf(BadMapException.class);
        // Old maps name a DTD. This one is not a DTD at all, so reading it would fail.
        assertThat(maps.read("<!DOCTYPE map SYSTEM '" + other.toUri() + "'>" + small(layer("", "1,0,0,0")))
                        .layers())
                .hasSize(1);
    }

    @Test
    void aMutatedMapGivesAPlayableLevelOrAClearError() throws Exception {
        List<String> seeds = new ArrayList<>();
        for (String name : List.of("csv", "base64", "zlib", "gzip", "zstd", "infinite-csv", "infinite-zstd")) {
            seeds.add(new String(fixture(name), UTF_8));
        }
        String rest = "<tileset firstgid='1' tilewidth='8' margin='1'><tile id='0' type='goal'/></tileset>"
                + objects("<object name='start' x='16' y='64'/><object gid='1' x='32' y='64' rotation='0'/>");
        for (String tiles : List.of(
                "<group offsetx='1'>" + layer("opacity='1'", "0,0,0,1") + "</group>",
                base64("zstd", zeros("zstd", 16)),
                "<layer><data><tile/><tile/><tile/><tile gid='1'/></data></layer>")) {
            seeds.add("<?xml version='1.0'?><!DOCTYPE map [<!ENTITY a 'b'>]>" + small(tiles + rest));
        }
        seeds.add(xml(4, 4, 32, """
                <tileset firstgid='1' tilewidth='32' tileheight='32'><tile id='0'><objectgroup>
                <object x='0' y='32'><polygon points='0,0 32,-32 32,0'/></object></objectgroup></tile></tileset>
                <objectgroup name='walls'><object x='0' y='100' width='128' height='28' rotation='1'/>
                <object x='9' y='9'><polyline points='0,0 40,0 40,30'/></object><object gid='1' x='96' y='96'/>
                <object type='spikes' x='70' y='80' width='20' height='20'><ellipse/></object>
                <object type='coin' x='5' y='5'/><object type='spring' x='40' y='90' width='9' height='9'/></objectgroup>"""));
        seeds.add(json("""
                {"type":"objectgroup","name":"walls","objects":[{"x":0,"y":12,"polygon":[{"x":0,"y":0},{"x":16,"y":0},{"x":9,"y":4}]}]}"""));
        new Fuzzer(
                        "map",
                        seeds,
                        "<group> </group> <chunk> <![CDATA[ <!-- <!DOCTYPE &a; &#0; null [] {} \\u0000 infinite")
                .run(1000, input -> {
                    try {
                        TiledMap map = maps.read(input);
                        MapLevel played = map.play(map.guess(), map.bestScale());
                        TileLevel level = played.withPitsSpiked().orElse(played.level());
                        assertThat(level.hasRoomFor(played.body().at(level.start())))
                                .isTrue();
                    } catch (BadMapException refused) {
                        assertThat(refused.reason())
                                .containsPattern("map\\.tmx:[1-9]\\d*: [A-Z\"]")
                                .doesNotContain("\n");
                        throw refused;
                    }
                });
    }

    @Test
    void aFileThatStopsInItsDoctypeIsCutShort() {
        assertThatThrownBy(() -> maps.read("<?xml version='1.0'?><!DOCTYPE map [<!ENTITY a"))
                .hasMessageEndingWith(
                        "map.tmx:1: The XML is broken or cut short: the file stops before its first element.");
    }
}
