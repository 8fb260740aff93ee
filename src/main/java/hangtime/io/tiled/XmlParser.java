package hangtime.io.tiled;

import hangtime.io.Failures;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Parses a map, tileset or template in XML. It reads no DTD and expands no entities, so it opens no other file. */
final class XmlParser {
    private static final Set<String> KEPT =
            Set.of("tileset", "tileoffset", "image", "tile", "layer", "group", "objectgroup", "object", "property");
    private static final Set<String> SHAPES = Set.of("polygon", "polyline", "ellipse", "point", "text");

    private final Limits limits = new Limits();
    private final XMLStreamReader xml;
    private final Path file;
    private final int linesAbove;

    private XmlParser(XMLStreamReader xml, Path file, int linesAbove) {
        this.xml = xml;
        this.file = file;
        this.linesAbove = linesAbove;
    }

    static Element parse(Reader text, Path file, int linesAbove) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            PrologGuard guard = new PrologGuard(text);
            return new XmlParser(factory.createXMLStreamReader(guard), file, linesAbove).root(guard);
        } catch (XMLStreamException broken) {
            int line = broken.getLocation() == null ? 1 : broken.getLocation().getLineNumber();
            String cause = broken.getNestedException() instanceof IOException unread
                    ? Failures.describe(unread)
                    : String.valueOf(broken.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
            throw new BadMapException(
                    file,
                    linesAbove + Math.max(1, line),
                    "The XML is broken or cut short: " + cause.replaceAll("\\s+", " "));
        }
    }

    private Element root(PrologGuard guard) throws XMLStreamException {
        try {
            while (!xml.isStartElement()) {
                xml.next();
            }
            guard.pass();
            return element(0);
        } catch (BadInputException refused) {
            int line = refused instanceof BadLineException located ? located.line() : line();
            throw new BadMapException(file, line, refused.reason());
        } catch (MissingResourceException unworded) {
            // The JDK has no message for a stray character in a DOCTYPE, and fails as it looks for one.
            throw new BadMapException(file, line(), "The XML is broken: its DOCTYPE cannot be read.");
        }
    }

    private Element element(int depth) throws XMLStreamException {
        Element element = opened(depth);
        readChildren(element, depth);
        return element.compacted();
    }

    private Element opened(int depth) {
        limits.countElement(depth);
        Element element = new Element(xml.getLocalName(), file, line());
        copyAttributes(element);
        return element;
    }

    private void copyAttributes(Element element) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.attributes.putIfAbsent(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
    }

    private void readChildren(Element parent, int depth) throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (!xml.isStartElement()) {
                continue;
            }
            String name = xml.getLocalName();
            if (name.equals("data") && parent.kind.equals("layer")) {
                copyAttributes(parent);
                readData(parent, parent.text("encoding"), depth);
            } else if (name.equals("properties") && !parent.kind.equals("property")) {
                limits.countElement(depth + 1);
                readChildren(parent, depth + 1);
            } else if (SHAPES.contains(name) && parent.kind.equals("object")) {
                // JSON has these as fields of their object.
                parent.attributes.put(name, Objects.requireNonNullElse(xml.getAttributeValue(null, "points"), "true"));
                skip();
            } else if (KEPT.contains(name)) {
                parent.children.add(element(depth + 1));
            } else {
                skip();
            }
        }
    }

    private void readData(Element owner, String encoding, int depth) throws XMLStreamException {
        TileData data = new TileData(limits);
        DataText text = new DataText(data, encoding, line());
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isCharacters()) {
                text.accept(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (xml.isStartElement() && xml.getLocalName().equals("chunk")) {
                Element chunk = opened(depth + 1);
                readData(chunk, encoding, depth + 1);
                owner.children.add(chunk);
            } else if (xml.isStartElement()) {
                if (xml.getLocalName().equals("tile")) {
                    data.add(DataText.gid(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0")));
                }
                skip();
            }
        }
        text.flush();
        owner.data = data;
    }

    private void skip() throws XMLStreamException {
        for (int open = 1; open > 0; ) {
            xml.next();
            open += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
            Limits.checkDepth(open);
        }
    }

    private int line() {
        return linesAbove + xml.getLocation().getLineNumber();
    }
}
