package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import hangtime.draw.Rgb;
import hangtime.io.picture.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tileset picture that goes with a saved map: a stone block, then a wooden platform. */
record BlockPicture(int tileWidth, int tileHeight) {
    static final int STONE_TILE = 1;
    static final int PLANK_TILE = 2;

    private static final Pattern NAME = Pattern.compile("hangtime-tiles-([1-9]\\d{0,3})x([1-9]\\d{0,3})(-\\d+)?\\.png");
    private static final Rgb STONE = Rgb.of(0xB9B3A8);
    private static final Rgb WOOD = Rgb.of(0xB9762F);
    private static final int OPAQUE = 0xFF000000;

    /** Whether a file is one of these pictures, which nobody has painted over. */
    static boolean isAt(Path file) throws IOException {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            return false;
        }
        int width = Integer.parseInt(name.group(1));
        int height = Integer.parseInt(name.group(2));
        return Math.max(width, height) <= Limits.TILE_SIZE && holds(file, new BlockPicture(width, height).png());
    }

    static boolean holds(Path file, byte[] png) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == png.length
                && Arrays.equals(Files.readAllBytes(file), png);
    }

    /** The name to try first, second and so on. */
    String name(int attempt) {
        return "hangtime-tiles-" + tileWidth + "x" + tileHeight + (attempt == 1 ? "" : "-" + attempt) + ".png";
    }

    byte[] png() {
        return Png.of(
                new Bitmap(2 * tileWidth, tileHeight, (x, y) -> x < tileWidth ? stone(x, y) : plank(x - tileWidth, y)));
    }

    private int stone(int x, int y) {
        if (x == 0 || y == 0 || x == tileWidth - 1 || y == tileHeight - 1) {
            return OPAQUE | STONE.mixed(Rgb.BLACK, 0.3).value();
        }
        return OPAQUE | (y <= tileHeight / 8 ? STONE.mixed(Rgb.WHITE, 0.4) : STONE).value();
    }

    private int plank(int x, int y) {
        int thickness = Math.max(1, tileHeight / 8);
        boolean brace = y - thickness == tileWidth / 4 - Math.abs(2 * x + 1 - tileWidth) / 2;
        return y < thickness || brace ? OPAQUE | WOOD.value() : 0;
    }
}
