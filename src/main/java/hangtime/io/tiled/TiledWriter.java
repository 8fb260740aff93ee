package hangtime.io.tiled;

import hangtime.io.Failures;
import hangtime.io.WholeFile;
import hangtime.levels.BodySize;
import hangtime.levels.Piece;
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
            tilewidth="%3$d" tileheight="%4$d" infinite="0" nextlayerid="8" nextobjectid="3">
             <properties>
              <property name="body-height" type="float" value="%10$s"/>
              <property name="body-width" type="float" value="%9$s"/>
              <property name="saved-by-hangtime" type="bool" value="true"/>
             </properties>
             <tileset firstgid="1" name="Hangtime" tilewidth="%3$d" tileheight="%4$d" tilecount="6" columns="6">
              <image source="%5$s" width="%6$d" height="%4$d"/>
              <tile id="2" type="spikes"/>
              <tile id="3" type="coin"/>
              <tile id="4" type="spring"/>
              <tile id="5" type="checkpoint"/>
             </tileset>
            %7$s <objectgroup id="7" name="Markers">
            %8$s </objectgroup>
            </map>
            """;

    @SuppressWarnings("InlineFormatString")
    private static final String LAYER = """
             <layer id="%d" name="%s" width="%d" height="%d">
              <properties>
               <property name="%s" type="bool" value="true"/>
              </properties>
              %s
             </layer>
            """;

    private TiledWriter() {}

    /**
     * Replaces {@code tmx} all at once or not at all, and puts the tileset's picture beside it under a name that no
     * other file has. The level's own art is not saved. Any failure is a {@link BadInputException}.
     */
    public static void write(TileLevel level, BodySize body, Path tmx) {
        TileGrid solids = level.solids();
        BlockPicture picture =
                new BlockPicture(pixels(solids.cellWidth()), pixels(solids.cellHeight()), BlockPicture.TILES);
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
                    BlockPicture.TILES * picture.tileWidth(),
                    layer(1, "Solid", "solid", solids)
                            + layer(2, "Platforms", "one-way", level.platforms())
                            + layer(3, "Spikes", "hazard", level.gridOf(Piece.SPIKES))
                            + layer(4, "Coins", "coin", level.gridOf(Piece.COIN))
                            + layer(5, "Springs", "spring", level.gridOf(Piece.SPRING))
                            + layer(6, "Checkpoints", "checkpoint", level.gridOf(Piece.CHECKPOINT)),
                    object(1, "start", level.startCell(), picture)
                            + level.goalCell()
                                    .map(goal -> object(2, "goal", goal, picture))
                                    .orElse(""),
                    body.width(),
                    body.height());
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

    /** A layer's id is also that of its tile in the picture. */
    private static String layer(int id, String name, String property, TileGrid grid) throws IOException {
        String data = grid.columns() * grid.rows() <= MOST_CELLS_AS_CSV ? csv(grid, id) : zlib(grid, id);
        return String.format(Locale.ROOT, LAYER, id, name, grid.columns(), grid.rows(), property, data);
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
