package hangtime.classroom.paper;

import hangtime.draw.Area;
import hangtime.draw.Bitmap;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Stroke;
import hangtime.draw.Theme;
import hangtime.io.picture.SvgPen;
import java.util.function.Consumer;

/** Draws with white skies, because a photocopier turns a tint into a smudge. */
record PaperPen(Pen pen) implements Pen {
    /** The width of a picture. At this size a scene's lettering prints at about 9 points. */
    static final double WIDTH = 740;

    static String svg(Area area, String description, Consumer<Pen> drawing) {
        return SvgPen.draw(area, Theme.LIGHT, description, pen -> drawing.accept(new PaperPen(pen)));
    }

    @Override
    public void fillGradient(Area area, Rgb top, Rgb bottom) {
        pen.fill(area, 0, Rgb.WHITE);
    }

    @Override
    public Area area() {
        return pen.area();
    }

    @Override
    public Theme theme() {
        return pen.theme();
    }

    @Override
    public void fill(Area area, double cornerRadius, Rgb colour) {
        pen.fill(area, cornerRadius, colour);
    }

    @Override
    public void fillOval(double centreX, double centreY, double radiusX, double radiusY, Rgb colour) {
        pen.fillOval(centreX, centreY, radiusX, radiusY, colour);
    }

    @Override
    public void fillPolygon(Rgb colour, double... points) {
        pen.fillPolygon(colour, points);
    }

    /** The faintest lines, such as a graph's grid, are darkened so that they survive copying. */
    @Override
    public void line(Stroke stroke, double... points) {
        Rgb colour =
                new Rgb(stroke.colour().value(), Math.max(0.25, stroke.colour().opacity()));
        pen.line(new Stroke(colour, stroke.width(), stroke.dashes()), points);
    }

    @Override
    public void image(Bitmap bitmap, Area area, double opacity) {
        pen.image(bitmap, area, opacity);
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        pen.text(text, x, y, lettering);
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        return pen.textWidth(text, lettering);
    }

    @Override
    public void clipped(Area area, Runnable drawing) {
        pen.clipped(area, drawing);
    }
}
