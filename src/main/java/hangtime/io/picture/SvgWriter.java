package hangtime.io.picture;

import static java.util.stream.Collectors.joining;

import hangtime.draw.Area;
import hangtime.text.Numbers;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the XML of an SVG document. Each attribute goes to the element that was begun last. */
final class SvgWriter {
    /** Values that go without saying. Leaving them out matters on a page of a hundred pictures. */
    private static final Map<String, String> IMPLIED =
            Map.of("opacity", "1", "stroke-dasharray", "", "font-weight", "normal", "text-anchor", "start");

    private interface Writing {
        void run() throws XMLStreamException;
    }

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    SvgWriter() {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
    }

    /** Begins an element that holds nothing, and so needs no closing. */
    SvgWriter empty(String name) {
        return write(() -> xml.writeEmptyElement(name));
    }

    SvgWriter open(String name) {
        return write(() -> xml.writeStartElement(name));
    }

    SvgWriter with(String attribute, String value) {
        return value.equals(IMPLIED.get(attribute)) ? this : write(() -> xml.writeAttribute(attribute, value));
    }

    SvgWriter with(String attribute, double... numbers) {
        return with(
                attribute,
                Arrays.stream(numbers)
                        .mapToObj(number -> Numbers.rounded(number, 2).replace('−', '-'))
                        .collect(joining(" ")));
    }

    SvgWriter covering(Area area) {
        return with("x", area.x())
                .with("y", area.y())
                .with("width", area.width())
                .with("height", area.height());
    }

    /** Characters that XML cannot hold become spaces. */
    SvgWriter words(String words) {
        return write(() -> xml.writeCharacters(words.replaceAll("[\\p{Cntrl}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")));
    }

    void close() {
        write(xml::writeEndElement);
    }

    /** Closes whatever is still open, and returns the document. */
    String finish() {
        write(xml::writeEndDocument).write(xml::close);
        return text + "\n";
    }

    private SvgWriter write(Writing writing) {
        try {
            writing.run();
            return this;
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
    }
}
