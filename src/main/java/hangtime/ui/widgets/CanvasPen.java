package hangtime.ui.widgets;

import hangtime.draw.Area;
import hangtime.draw.BasePen;
import hangtime.draw.Bitmap;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Stroke;
import hangtime.draw.Theme;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws on a JavaFX canvas. */
public final class CanvasPen extends BasePen {
    private static final int MOST_WIDTHS_KEPT = 500;
    private static final int BANDS = 64;

    private record Face(double size, boolean bold) {}

    private record Phrase(String text, Face face) {}

    private final Canvas canvas;
    private final GraphicsContext graphics;
    private final Text measurer = new Text();
    private final Map<Face, Font> fonts = new HashMap<>();
    private final Map<Phrase, Double> widths = new HashMap<>();
    private final Map<Bitmap, Image> images = new WeakHashMap<>();
    private double magnification = 1;

    public CanvasPen(Canvas canvas) {
        this.canvas = canvas;
        this.graphics = canvas.getGraphicsContext2D();
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setTextBaseline(VPos.CENTER);
    }

    /** Wipes the canvas for a new picture, in which everything is drawn this many times its usual size. */
    public Pen begin(Theme theme, double newMagnification) {
        magnification = newMagnification;
        setUp(new Area(0, 0, canvas.getWidth() / magnification, canvas.getHeight() / magnification), theme);
        // Only a clear at the identity transform lets JavaFX drop the commands of the last frame.
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.scale(magnification, magnification);
        return this;
    }

    @Override
    public void fill(Area area, double cornerRadius, Rgb colour) {
        graphics.setFill(Styles.colour(colour));
        if (cornerRadius == 0) {
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            graphics.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * cornerRadius, 2 * cornerRadius);
        }
    }

    /** One band for each shade looks the same as a true gradient, and is many times quicker without a graphics card. */
    @Override
    public void fillGradient(Area area, Rgb top, Rgb bottom) {
        for (int band = 0; band < BANDS; band++) {
            Area strip =
                    new Area(area.x(), area.y() + area.height() * band / BANDS, area.width(), area.height() / BANDS);
            fill(strip.snapped(magnification), 0, top.mixed(bottom, band / (BANDS - 1.0)));
        }
    }

    @Override
    public void fillOval(double centreX, double centreY, double radiusX, double radiusY, Rgb colour) {
        graphics.setFill(Styles.colour(colour));
        graphics.fillOval(centreX - radiusX, centreY - radiusY, 2 * radiusX, 2 * radiusY);
    }

    @Override
    public void fillPolygon(Rgb colour, double... points) {
        graphics.setFill(Styles.colour(colour));
        trace(points);
        graphics.fill();
    }

    @Override
    public void line(Stroke stroke, double... points) {
        graphics.setStroke(Styles.colour(stroke.colour()));
        graphics.setLineWidth(stroke.width());
        graphics.setLineDashes(
                stroke.dashes().stream().mapToDouble(dash -> dash).toArray());
        trace(points);
        graphics.stroke();
    }

    @Override
    public void image(Bitmap bitmap, Area area, double opacity) {
        Area whole = area.snapped(magnification);
        graphics.setImageSmoothing(bitmap.needsSmoothingIn(area));
        graphics.setGlobalAlpha(opacity);
        Image image = images.computeIfAbsent(bitmap, CanvasPen::imageOf);
        graphics.drawImage(image, whole.x(), whole.y(), whole.width(), whole.height());
        graphics.setGlobalAlpha(1);
    }

    private static Image imageOf(Bitmap bitmap) {
        int width = bitmap.width();
        WritableImage image = new WritableImage(width, bitmap.height());
        image.getPixelWriter()
                .setPixels(0, 0, width, bitmap.height(), PixelFormat.getIntArgbInstance(), bitmap.pixels(), 0, width);
        return image;
    }

    @Override
    public void text(String text, double x, double y, Lettering lettering) {
        graphics.setFill(Styles.colour(lettering.colour()));
        graphics.setFont(font(new Face(lettering.size(), lettering.bold())));
        graphics.setTextAlign(alignment(lettering.align()));
        graphics.fillText(text, x, y);
    }

    public static TextAlignment alignment(Lettering.Align align) {
        return switch (align) {
            case LEFT -> TextAlignment.LEFT;
            case CENTRE -> TextAlignment.CENTER;
            case RIGHT -> TextAlignment.RIGHT;
        };
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        if (widths.size() > MOST_WIDTHS_KEPT) {
            widths.clear();
        }
        return widths.computeIfAbsent(new Phrase(text, new Face(lettering.size(), lettering.bold())), phrase -> {
            measurer.setFont(font(phrase.face()));
            measurer.setText(phrase.text());
            return measurer.getLayoutBounds().getWidth();
        });
    }

    @Override
    public void clipped(Area area, Runnable drawing) {
        // A clip on whole pixels is a cheap rectangle. Any other needs a mask the size of the canvas.
        graphics.save();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.beginPath();
        graphics.rect(
                Math.rint(area.x() * magnification),
                Math.rint(area.y() * magnification),
                Math.rint(area.width() * magnification),
                Math.rint(area.height() * magnification));
        graphics.clip();
        graphics.scale(magnification, magnification);
        drawing.run();
        graphics.restore();
    }

    private void trace(double... points) {
        graphics.beginPath();
        for (int i = 0; i < points.length; i += 2) {
            if (i == 0) {
                graphics.moveTo(points[0], points[1]);
            } else {
                graphics.lineTo(points[i], points[i + 1]);
            }
        }
    }

    private Font font(Face face) {
        return fonts.computeIfAbsent(
                face, key -> Font.font("Inter", key.bold() ? FontWeight.BOLD : FontWeight.NORMAL, key.size()));
    }
}
