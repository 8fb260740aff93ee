package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import hangtime.draw.Rgb;
import hangtime.io.picture.Png;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tileset picture that goes with a saved map: a block, a platform, spikes, a coin, a spring and a checkpoint.
 *
 * @param tiles how many of those it has. Maps saved before there were pieces have the first two
 */
record BlockPicture(int tileWidth, int tileHeight, int tiles) {
    static final int TILES = 6;

    private static final Pattern NAME = Pattern.compile("hangtime-tiles-([1-9]\\d{0,3})x([1-9]\\d{0,3})(-\\d+)?\\.png");
    private static final Rgb STONE = Rgb.of(0xB9B3A8);
    private static final Rgb WOOD = Rgb.of(0xB9762F);
    private static final Rgb RED = Rgb.of(0xB4443C);
    private static final Rgb GOLD = Rgb.of(0xF6C430);
    private static final Rgb GREEN = Rgb.of(0x2E8B57);
    private static final Rgb STEEL = Rgb.of(0x5B6470);
    private static final int OPAQUE = 0xFF000000;

    /** Whether a file is one of these pictures, which nobody has painted over. */
    static boolean isAt(Path file) throws IOException {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            return false;
        }
        int width = Integer.parseInt(name.group(1));
        int height = Integer.parseInt(name.group(2));
        try (DataInputStream png = new DataInputStream(Files.newInputStream(file))) {
            // A PNG gives its width and height from byte 16, which spares drawing a picture that cannot be this one.
            png.readFully(new byte[16]);
            int tiles = png.readInt() / width;
            return png.readInt() == height
                    && (tiles == 2 || tiles == TILES)
                    && Math.max(width, height) <= Limits.TILE_SIZE
                    && holds(file, new BlockPicture(width, height, tiles).png());
        }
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
        return Png.of(new Bitmap(tiles * tileWidth, tileHeight, (x, y) -> pixel(x / tileWidth, x % tileWidth, y)));
    }

    private int pixel(int tile, int x, int y) {
        double across = (x + 0.5) / tileWidth;
        double down = (y + 0.5) / tileHeight;
        return switch (tile) {
            case 0 -> stone(x, y);
            case 1 -> plank(x, y);
            case 2 -> down - 0.5 >= Math.abs(across * 3 % 1 - 0.5) ? OPAQUE | RED.value() : 0;
            case 3 -> coin(Math.hypot(across - 0.5, down - 0.5));
            case 4 -> spring(across, down);
            default -> flag(across, down);
        };
    }

    private static int coin(double radius) {
        return radius > 0.375 ? 0 : OPAQUE | (radius > 0.3 ? GOLD.mixed(Rgb.BLACK, 0.4) : GOLD).value();
    }

    private static int spring(double across, double down) {
        boolean coil = down > 0.75 && Math.abs(across - 0.5) < (down * 16 % 2 < 1 ? 0.2 : 0.32);
        return coil ? OPAQUE | STEEL.value() : down > 0.625 && down <= 0.75 ? OPAQUE | GREEN.value() : 0;
    }

    private static int flag(double across, double down) {
        boolean cloth = across > 0.3 && across < 0.9 - 2.2 * Math.abs(down - 0.3);
        return cloth ? OPAQUE | GREEN.value() : across > 0.2 && across <= 0.3 ? OPAQUE | STEEL.value() : 0;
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
