package hangtime.io.tiled;

import hangtime.levels.TileLevel;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small maps into a test's folder. */
record Maps(Path folder) {
    static final String TILESET = "<tileset firstgid='1' tilewidth='32' tileheight='32'/>";

    static String xml(int columns, int rows, int tile, String content) {
        return "<map orientation='orthogonal' width='" + columns + "' height='" + rows + "' tilewidth='" + tile
                + "' tileheight='" + tile + "'>\n" + content + "\n</map>";
    }

    static String layer(String attributes, String csv) {
        return "<layer " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
    }

    static String objects(String objects) {
        return "<objectgroup>" + objects + "</objectgroup>";
    }

    static byte[] fixture(String name) throws IOException {
        try (InputStream in = Maps.class.getResourceAsStream(name + ".tmj")) {
            return in.readAllBytes();
        }
    }

    static TiledMap sample(String name) throws URISyntaxException {
        return TiledMap.read(
                Path.of(Maps.class.getResource("cases/" + name + ".tmx").toURI()));
    }

    static TileLevel guessed(TiledMap map) {
        return map.play(map.guess(), 1).level();
    }

    TiledMap read(String text) throws IOException {
        return TiledMap.read(Files.writeString(folder.resolve("map.tmx"), text));
    }

    TiledMap read(byte[] bytes) throws IOException {
        return TiledMap.read(Files.write(folder.resolve("map.tmx"), bytes));
    }
}
