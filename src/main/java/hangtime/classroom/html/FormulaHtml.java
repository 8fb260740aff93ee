package hangtime.classroom.html;

import hangtime.draw.Rgb;
import hangtime.io.picture.Png;
import hangtime.io.picture.Typesetter;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.Arrays;

/** A formula as a picture that scales with its text, sits on the baseline and is sharp in print. */
final class FormulaHtml {
    /** Pixels to TeX's em, which makes about 400 dots to the inch in 11-point text. */
    private static final double SHARPNESS = 64;

    /** TeX's letters are small for their size beside those of a sans-serif font. */
    private static final double SIZE = 1.12;

    /** Four strengths of black are enough for edges this fine, and make a far smaller file than 256. */
    private static final IndexColorModel INKS = new IndexColorModel(
            2, 4, new byte[4], new byte[4], new byte[4], new byte[] {0, 85, (byte) 170, (byte) 255});

    private FormulaHtml() {}

    /** The picture, or the source of a formula that cannot be set. */
    static String of(String tex, boolean display) {
        try {
            Typesetter.Typeset set = Typesetter.set(tex, display, SHARPNESS, Rgb.of(0));
            return "<img class=\"formula\" alt=\"%s\" style=\"width:%sem;max-width:100%%;vertical-align:-%sem\" src=\"%s\">"
                    .formatted(
                            Html.escape(tex),
                            ems(set.width()),
                            ems(Math.max(0, set.height() - set.baseline())),
                            Html.dataUri("image/png", png(set)));
        } catch (BadInputException broken) {
            return Html.tag("code", Html.escape(tex));
        }
    }

    private static String ems(double pixels) {
        return Numbers.rounded(pixels * SIZE / SHARPNESS, 3);
    }

    private static byte[] png(Typesetter.Typeset set) {
        BufferedImage image = new BufferedImage(set.width(), set.height(), BufferedImage.TYPE_BYTE_BINARY, INKS);
        int[] inks = new int[set.width() * set.height()];
        Arrays.setAll(inks, index -> (set.pixels().get(index) >>> 24) / 64);
        image.getRaster().setPixels(0, 0, set.width(), set.height(), inks);
        return Png.of(image);
    }
}
