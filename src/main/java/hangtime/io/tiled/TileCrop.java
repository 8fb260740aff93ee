package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.util.stream.IntStream;

/**
 * The rectangle of an image that is one tile.
 *
 * @param clear the 0xRRGGBB colour that stands for no colour, or -1
 */
record TileCrop(BufferedImage sheet, int clear, int x, int y, int width, int height) {
    boolean fits() {
        return width > 0
                && height > 0
                && x >= 0
                && y >= 0
                && x <= sheet.getWidth() - width
                && y <= sheet.getHeight() - height;
    }

    /** Another rectangle of the same image. */
    TileCrop part(int left, int top, int across, int down) {
        return new TileCrop(sheet, clear, left, top, across, down);
    }

    /** The tile alone, so that its neighbours cannot bleed into it, and flipped as {@code gid} says. */
    Bitmap cut(int gid) {
        boolean diagonal = (gid & Gid.FLIPPED_DIAGONALLY) != 0;
        int across = diagonal ? height : width;
        int down = diagonal ? width : height;
        // Tiled flips diagonally first, so the way back from a finished pixel takes that flip last.
        return new Bitmap(across, down, (column, row) -> {
            int u = (gid & Gid.FLIPPED_ACROSS) != 0 ? across - 1 - column : column;
            int v = (gid & Gid.FLIPPED_DOWN) != 0 ? down - 1 - row : row;
            int colour = diagonal ? pixel(x + v, y + u) : pixel(x + u, y + v);
            return (colour & 0xFFFFFF) == clear ? 0 : colour;
        });
    }

    /** Whether the top of what is painted climbs or falls steadily from one side to the other. */
    boolean isSloping() {
        int first = depthAt(width / 2) - depthAt(width / 8);
        int second = depthAt(width - 1 - width / 8) - depthAt(width / 2);
        return Integer.signum(first) == Integer.signum(second)
                && Math.min(Math.abs(first), Math.abs(second)) > height / 8;
    }

    private int depthAt(int column) {
        return (int) IntStream.range(0, height)
                .map(row -> pixel(x + column, y + row))
                .takeWhile(colour -> colour >>> 24 < 128 || (colour & 0xFFFFFF) == clear)
                .count();
    }

    private int pixel(int column, int row) {
        int colour = sheet.getRGB(column, row);
        ColorModel model = sheet.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return colour;
        }
        // The JDK takes a grey image's values for linear light, and would make them paler than any editor shows.
        int grey = sheet.getRaster().getSample(column, row, 0) * 255 / ((1 << model.getComponentSize(0)) - 1);
        return (colour & 0xFF000000) | grey * 0x010101;
    }
}
