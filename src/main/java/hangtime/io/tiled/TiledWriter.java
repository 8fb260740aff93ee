package hangtime.io.tiled;

import hangtime.io.Failures;
import hangtime.io.WholeFile;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.zip.DeflaterOutputStream;

/** Saves a level as a map that Tiled opens. Everything written is a number or our own words, so none needs escaping. */
public final class TiledWriter {
    /** Up to here a layer is CSV, which a person or a student's own game can read. */
    private static final int MOST_CELLS_AS_CSV = 250_000;

    @SuppressWarnings("InlineFormatString") // Inline, it would bury the method that fills it in.
    private static final String MAP = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.8" orientation="orthogonal" renderorder="right-down" width="%1$d" height="%2$d" \
            tilewidth="%3$d" tileheight="%4$d" infinite="0" nextlayerid="4" nextobjectid="3">
             <tileset firstgid="1" name="Hangtime" tilewidth="%3$d" tileheight="%4$d" tilecount="2" columns="2">
              <image source="%5$s" width="%6$d" height="%4$d"/>
             </tileset>
             <layer id="1" name="Solid" width="%1$d" height="%2$d">
              <properties>
               <property name="solid" type="bool" value="true"/>
              </properties>
              %7$s
             </layer>
             <layer id="2" name="Platforms" width="%1$d" height="%2$d">
              <properties>
               <property name="one-way" type="bool" value="true"/>
              </properties>
              %8$s
             </layer>
             <objectgroup id="3" name="Markers">
            %9$s </objectgroup>
            </map>
            """;

    private TiledWriter() {}

    /**
     * Replaces {@code tmx} all at once or not at all, and puts the tileset's picture beside it under a name that no
     * other file has. The level's own art is not saved. Any failure is a {@link BadInputException}.
     */
    public static void write(TileLevel level, Path tmx) {
        TileGrid solids = level.solids();
        BlockPicture picture = new BlockPicture(pixels(solids.cellWidth()), pixels(solids.cellHeight()));
        if (Files.isDirectory(tmx)) {
            throw new BadInputException("The map cannot be saved: " + tmx + " is a folder.");
        }
        if (!Files.isDirectory(tmx.toAbsolutePath().resolveSibling("."))) {
            throw new BadInputException("The map cannot be saved: the folder for " + tmx + " does not exist.");
        }
        try {
            String text = String.format(
                    Locale.ROOT,
                    MAP,
                    solids.columns(),
                    solids.rows(),
                    picture.tileWidth(),
                    picture.tileHeight(),
                    savePicture(picture, tmx),
                    2 * picture.tileWidth(),
                    data(solids, BlockPicture.STONE_TILE),
                    data(level.platforms(), BlockPicture.PLANK_TILE),
                    object(1, "start", level.startCell(), picture)
                            + level.goalCell()
                                    .map(goal -> object(2, "goal", goal, picture))
                                    .orElse(""));
            WholeFile.write(tmx, text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new BadInputException("The map cannot be saved: " + Failures.describe(failure));
        }
    }

    private static int pixels(double size) {
        if (size != Math.rint(size) || size < 1 || size > Limits.TILE_SIZE) {
            throw new BadInputException("A map's tiles must be a whole number of pixels from 1 to " + Limits.TILE_SIZE
                    + ", and this level's are " + Numbers.brief(size) + " px.");
        }
        return (int) size;
    }

    private static String savePicture(BlockPicture picture, Path tmx) throws IOException {
        byte[] png = picture.png();
        for (int attempt = 1; ; attempt++) {
            Path file = tmx.resolveSibling(picture.name(attempt));
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                WholeFile.create(file, png);
                return picture.name(attempt);
            }
            if (BlockPicture.holds(file, png)) {
                return picture.name(attempt);
            }
        }
    }

    private static String object(int id, String name, TileGrid.Cell cell, BlockPicture size) {
        return "  <object id=\"" + id + "\" name=\"" + name + "\" x=\"" + (long) cell.column() * size.tileWidth()
                + "\" y=\"" + (long) cell.row() * size.tileHeight() + "\" width=\"" + size.tileWidth()
                + "\" height=\"" + size.tileHeight() + "\"/>\n";
    }

    private static String data(TileGrid grid, int tile) throws IOException {
        return grid.columns() * grid.rows() <= MOST_CELLS_AS_CSV ? csv(grid, tile) : zlib(grid, tile);
    }

    private static String csv(TileGrid grid, int tile) {
        StringJoiner rows = new StringJoiner(",\n", "<data encoding=\"csv\">\n", "\n</data>");
        for (int row = 0; row < grid.rows(); row++) {
            StringJoiner cells = new StringJoiner(",");
            for (int column = 0; column < grid.columns(); column++) {
                cells.add(Integer.toString(grid.isFilled(column, row) ? tile : 0));
            }
            rows.merge(cells);
        }
        return rows.toString();
    }

    private static String zlib(TileGrid grid, int tile) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ByteBuffer ids = ByteBuffer.allocate(4 * grid.columns()).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            for (int row = 0; row < grid.rows(); row++) {
                for (int column = 0; column < grid.columns(); column++) {
                    ids.putInt(4 * column, grid.isFilled(column, row) ? tile : 0);
                }
                out.write(ids.array());
            }
        }
        return "<data encoding=\"base64\" compression=\"zlib\">"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data>";
    }
}
