package hangtime.draw;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A picture made of pixels, which never changes. A pen prepares each one once, so draw the same one again. */
public final class Bitmap {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** Asks {@code colourAt} for each x and y, as 0xAARRGGBB. */
    public Bitmap(int width, int height, IntBinaryOperator colourAt) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
        Arrays.setAll(pixels, index -> colourAt.applyAsInt(index % width, index / width));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A copy of the pixels, row by row from the top. */
    public int[] pixels() {
        return pixels.clone();
    }

    /** Whether it is shrunk so far in this area that hard-edged pixels would lose whole lines of it. */
    public boolean needsSmoothingIn(Area area) {
        return area.width() < width * 0.45;
    }
}
