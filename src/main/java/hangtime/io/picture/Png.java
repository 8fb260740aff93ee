package hangtime.io.picture;

import hangtime.draw.Bitmap;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes pictures as PNG. */
public final class Png {
    private Png() {}

    public static byte[] of(Bitmap bitmap) {
        return of(bitmap, BufferedImage.TYPE_INT_ARGB);
    }

    public static byte[] opaque(Bitmap bitmap) {
        return of(bitmap, BufferedImage.TYPE_INT_RGB);
    }

    private static byte[] of(Bitmap bitmap, int type) {
        BufferedImage image = new BufferedImage(bitmap.width(), bitmap.height(), type);
        image.setRGB(0, 0, bitmap.width(), bitmap.height(), bitmap.pixels(), 0, bitmap.width());
        return of(image);
    }

    public static byte[] of(RenderedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Left to choose a stream for itself, ImageIO would go through a temporary file.
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }
}
