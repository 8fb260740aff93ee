package hangtime.draw;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Numbers;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Draws into an SVG document. */
public final class SvgPen implements Pen {
    private interface Writing {
        void run() throws XMLStreamException;
    }

    /** Values that go without saying. Leaving them out matters on a page of a hundred pictures. */
    private static final Map<String, String> IMPLIED =
            Map.of("opacity", "1", "stroke-dasharray", "none", "font-weight", "normal", "text-anchor", "start");

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;
    private final Area area;
    private final Theme theme;
    private final Map<Bitmap, String> symbols = new HashMap<>();
    private int ids;

    private SvgPen(Area area, Theme theme) throws XMLStreamException {
        this.area = area;
        this.theme = theme;
        this.xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    }

    /** The document that a drawing makes, with a description for those who cannot see it. */
    public static String draw(Area area, Theme theme, String description, Consumer<Pen> drawing) {
        try {
            SvgPen pen = new SvgPen(area, theme);
            pen.open(
                    "svg",
                    "xmlns",
                    "http://www.w3.org/2000/svg",
                    "width",
                    area.width(),
                    "height",
                    area.height(),
                    "viewBox",
                    "0 0 " + number(area.width()) + " " + number(area.height()),
                    "font-family",
                    "Inter, Helvetica, Arial, sans-serif",
                    "stroke-linecap",
                    "round",
                    "stroke-linejoin",
                    "round");
            pen.words("desc", description);
            drawing.accept(pen);
            pen.close();
            pen.xml.close();
            return pen.text + "\n";
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
    }

    @Override
    public Area area() {
        return area;
    }

    @Override
    public Theme theme() {
        return theme;
    }

    @Override
    public void fill(Area shape, double cornerRadius, Rgb colour) {
        rectangle(shape, cornerRadius, colour.hex(), colour.opacity());
    }

    @Override
    public void fillGradient(Area shape, Rgb top, Rgb bottom) {
        String id = newId("gradient", top.hex() + bottom.hex());
        open("linearGradient", "id", id, "x2", "0", "y2", "1");
        element("stop", "offset", "0", "stop-color", top.hex());
        element("stop", "offset", "1", "stop-color", bottom.hex());
        close();
        rectangle(shape, 0, "url(#" + id + ")", 1);
    }

    @Override
    public void fillOval(double centreX, double centreY, double radiusX, double radiusY, Rgb colour) {
        element(
                "ellipse",
                "cx",
                centreX,
                "cy",
                centreY,
                "rx",
                radiusX,
                "ry",
                radiusY,
                "fill",
                colour.hex(),
                "opacity",
                colour.opacity());
    }

    @Override
    public void fillPolygon(Rgb colour, double... points) {
        element(
                "polygon",
                "points",
                numbers(Arrays.stream(points).boxed()),
                "fill",
                colour.hex(),
                "opacity",
                colour.opacity());
    }

    @Override
    public void line(Stroke stroke, double... points) {
        element(
                "polyline",
                "points",
                numbers(Arrays.stream(points).boxed()),
                "fill",
                "none",
                "stroke",
                stroke.colour().hex(),
                "opacity",
                stroke.colour().opacity(),
                "stroke-width",
                stroke.width(),
                "stroke-dasharray",
                stroke.dashes().isEmpty() ? "none" : numbers(stroke.dashes().stream()));
    }

    @Override
    public void image(Bitmap bitmap, Area shape, double opacity) {
        Area whole = shape.snapped(1);
        String id = symbols.computeIfAbsent(bitmap, unseen -> define(unseen, unseen.needsSmoothingIn(shape)));
        element(
                "use",
                "href",
                "#" + id,
                "x",
                whole.x(),
                "y",
                whole.y(),
                "width",
                whole.width(),
                "height",
                whole.height(),
                "opacity",
                opacity);
    }

    /** An id comes from what it names, since one page may hold several SVGs and they all share their ids. */
    private String newId(String kind, String content) {
        return kind + ids++ + "-" + Integer.toHexString(content.hashCode());
    }

    /** Holds a bitmap in the document once. */
    private String define(Bitmap bitmap, boolean smooth) {
        String png = Base64.getEncoder().encodeToString(bitmap.png());
        String id = newId("bitmap", png);
        open(
                "symbol",
                "id",
                id,
                "viewBox",
                "0 0 " + bitmap.width() + " " + bitmap.height(),
                "preserveAspectRatio",
                "none",
                "overflow",
                "visible");
        element(
                "image",
                "width",
                bitmap.width(),
                "height",
                bitmap.height(),
                "style",
                smooth ? "image-rendering:auto" : "image-rendering:optimizeSpeed;image-rendering:pixelated",
                "href",
                "data:image/png;base64," + png);
        close();
        return id;
    }

    @Override
    public void text(String words, double x, double y, Lettering lettering) {
        String anchor = switch (lettering.align()) {
            case LEFT -> "start";
            case CENTRE -> "middle";
            case RIGHT -> "end";
        };
        // Not every program honours a central baseline, so this moves down by half a capital's height.
        words(
                "text",
                words,
                "x",
                x,
                "y",
                y + lettering.size() * 0.36,
                "font-size",
                lettering.size(),
                "font-weight",
                lettering.bold() ? "bold" : "normal",
                "text-anchor",
                anchor,
                "fill",
                lettering.colour().hex());
    }

    /** An estimate that errs on the wide side, since the viewer's font is not known. */
    @Override
    public double textWidth(String words, Lettering lettering) {
        return words.chars()
                        .mapToDouble(c -> " .,:·il".indexOf(c) >= 0 ? 0.3 : 0.62)
                        .sum()
                * lettering.size()
                * (lettering.bold() ? 1.05 : 1);
    }

    @Override
    public void clipped(Area shape, Runnable drawing) {
        String id = newId("clip", shape.toString());
        open("clipPath", "id", id);
        rectangle(shape, 0, "#000", 1);
        close();
        open("g", "clip-path", "url(#" + id + ")");
        drawing.run();
        close();
    }

    private void rectangle(Area shape, double cornerRadius, String fill, double opacity) {
        if (shape.width() > 0 && shape.height() > 0) {
            element(
                    "rect",
                    "x",
                    shape.x(),
                    "y",
                    shape.y(),
                    "width",
                    shape.width(),
                    "height",
                    shape.height(),
                    "rx",
                    cornerRadius,
                    "fill",
                    fill,
                    "opacity",
                    opacity);
        }
    }

    private void words(String name, String words, Object... attributes) {
        open(name, attributes);
        write(() -> xml.writeCharacters(words.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")));
        close();
    }

    private void element(String name, Object... attributes) {
        write(() -> xml.writeEmptyElement(name));
        attributes(attributes);
    }

    private void open(String name, Object... attributes) {
        write(() -> xml.writeStartElement(name));
        attributes(attributes);
    }

    /** Attributes come as name, value, name, value and so on. */
    private void attributes(Object... attributes) {
        write(() -> {
            for (int i = 0; i < attributes.length; i += 2) {
                String value =
                        attributes[i + 1] instanceof Double number ? number(number) : attributes[i + 1].toString();
                if (!value.equals(IMPLIED.get(attributes[i].toString()))) {
                    xml.writeAttribute(attributes[i].toString(), value);
                }
            }
        });
    }

    private void close() {
        write(xml::writeEndElement);
    }

    private static void write(Writing writing) {
        try {
            writing.run();
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
    }

    private static String numbers(Stream<Double> values) {
        return values.map(SvgPen::number).collect(joining(" "));
    }

    private static String number(double value) {
        return Numbers.rounded(value, 2).replace('−', '-');
    }
}
