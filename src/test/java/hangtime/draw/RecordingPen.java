package hangtime.draw;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Notes what is drawn, in order, and measures text in the app's own font. */
final class RecordingPen implements Pen {
    enum Kind {
        BOX,
        OVAL,
        POLYGON,
        LINE,
        TEXT
    }

    /** One thing drawn. Only a line has points, and only text has words. */
    record Mark(Kind kind, Area bounds, Area clip, Rgb colour, List<Double> points, String words) {}

    private static final Map<Boolean, Font> FONTS = Map.of(false, font("Regular"), true, font("Bold"));
    private static final Map<List<Object>, Double> WIDTHS = new HashMap<>();
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    private final Area area;
    private final Placer placer = new Placer();
    private final List<Mark> marks = new ArrayList<>();
    private Area clip;

    RecordingPen(Area area) {
        this.area = area;
        clip = area;
    }

    private static Font font(String weight) {
        try (InputStream file = Pen.class.getResourceAsStream("/hangtime/ui/widgets/fonts/Inter-" + weight + ".otf")) {
            return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(100f);
        } catch (IOException | FontFormatException failure) {
            throw new AssertionError(failure);
        }
    }

    /** What a drawing leaves on the pen. */
    List<Mark> record(Consumer<Pen> drawing) {
        marks.clear();
        drawing.accept(this);
        return List.copyOf(marks);
    }

    @Override
    public Area area() {
        return area;
    }

    @Override
    public Theme theme() {
        return Theme.LIGHT;
    }

    @Override
    public Placer placer() {
        return placer;
    }

    @Override
    public void fill(Area shape, double cornerRadius, Rgb colour) {
        note(Kind.BOX, shape, colour);
    }

    @Override
    public void fillGradient(Area shape, Rgb top, Rgb bottom) {
        note(Kind.BOX, shape, top);
    }

    @Override
    public void fillOval(double x, double y, double radiusX, double radiusY, Rgb colour) {
        note(Kind.OVAL, new Area(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY), colour);
    }

    @Override
    public void fillPolygon(Rgb colour, double... points) {
        note(Kind.POLYGON, boundsOf(points), colour);
    }

    @Override
    public void line(Stroke stroke, double... points) {
        if (points.length > 0) {
            marks.add(new Mark(
                    Kind.LINE,
                    boundsOf(points),
                    clip,
                    stroke.colour(),
                    Arrays.stream(points).boxed().toList(),
                    ""));
        }
    }

    @Override
    public void image(Bitmap bitmap, Area shape, double opacity) {}

    @Override
    public void text(String words, double x, double y, Lettering lettering) {
        double width = textWidth(words, lettering);
        double left = switch (lettering.align()) {
            case LEFT -> x;
            case CENTRE -> x - width / 2;
            case RIGHT -> x - width;
        };
        if (!words.isBlank()) {
            // The ink of a line of text is about four fifths as high as its size.
            Area bounds = new Area(left, y - lettering.size() * 0.4, width, lettering.size() * 0.8);
            marks.add(new Mark(Kind.TEXT, bounds, clip, lettering.colour(), List.of(), words));
        }
    }

    @Override
    public double textWidth(String words, Lettering lettering) {
        return lettering.size()
                / 100
                * WIDTHS.computeIfAbsent(
                        List.of(words, lettering.bold()),
                        key -> FONTS.get(lettering.bold())
                                .getStringBounds(words, SMOOTH)
                                .getWidth());
    }

    @Override
    public void clipped(Area shape, Runnable drawing) {
        Area outer = clip;
        clip = shape;
        drawing.run();
        clip = outer;
    }

    private void note(Kind kind, Area bounds, Rgb colour) {
        marks.add(new Mark(kind, bounds, clip, colour, List.of(), ""));
    }

    private static Area boundsOf(double... points) {
        double left = points[0];
        double top = points[1];
        double right = left;
        double bottom = top;
        for (int i = 2; i < points.length; i += 2) {
            left = Math.min(left, points[i]);
            right = Math.max(right, points[i]);
            top = Math.min(top, points[i + 1]);
            bottom = Math.max(bottom, points[i + 1]);
        }
        return new Area(left, top, right - left, bottom - top);
    }
}
