package hangtime.io.tiled;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Parses a map, tileset or template in JSON, into the elements that the same file would have in XML. */
final class JsonTreeParser {
    private static final Map<String, String> ITEM_KINDS = Map.of(
            "layers", "layer",
            "tilesets", "tileset",
            "tiles", "tile",
            "objects", "object",
            "chunks", "chunk",
            "properties", "property");
    private static final Set<String> KEPT_OBJECTS =
            Set.of("tileoffset", "object", "properties", "tileset", "objectgroup");
    private static final Set<String> OTHER_LAYERS = Set.of("group", "objectgroup", "imagelayer");

    private final Limits limits = new Limits();
    private final JsonParser json;
    private final Path file;
    private final int linesAbove;

    private JsonTreeParser(JsonParser json, Path file, int linesAbove) {
        this.json = json;
        this.file = file;
        this.linesAbove = linesAbove;
    }

    static Element parse(Reader text, Path file, int linesAbove) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(text)) {
            return new JsonTreeParser(json, file, linesAbove).root();
        }
    }

    private Element root() throws IOException {
        try {
            json.nextToken();
            Element root = element("", 0);
            // Files from before Tiled 1.0 do not say what they are.
            root.kind = root.has("type")
                    ? root.text("type")
                    : root.has("orientation") || root.first("layer").isPresent()
                            ? "map"
                            : root.has("tilewidth") ? "tileset" : "";
            return root;
        } catch (JsonEOFException truncated) {
            throw new BadMapException(file, line(), "The JSON is cut short: the file stops before its end.");
        } catch (JsonProcessingException broken) {
            String cause = broken.getOriginalMessage().replaceFirst("(?s)( \\(for |: enable |, from `|\n).*", "");
            throw new BadMapException(file, line(), "The JSON is broken or cut short: " + cause + ".");
        } catch (BadInputException refused) {
            throw new BadMapException(file, line(), refused.reason());
        }
    }

    private Element element(String kind, int depth) throws IOException {
        limits.countElement(depth);
        if (!json.hasToken(JsonToken.START_OBJECT)) {
            throw new BadInputException("Each " + kind + " must be a JSON object, in { }.");
        }
        Element element = new Element(kind, file, line());
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            json.nextToken();
            readField(element, name, depth + 1);
        }
        if (kind.equals("layer") && OTHER_LAYERS.contains(element.text("type"))) {
            element.kind = element.text("type");
        }
        return element.compacted();
    }

    private void readField(Element element, String name, int depth) throws IOException {
        JsonToken value = json.currentToken();
        String itemKind = ITEM_KINDS.get(name);
        if (value == JsonToken.VALUE_NULL) {
            return;
        }
        if (name.equals("data") && (element.kind.equals("layer") || element.kind.equals("chunk"))) {
            element.data = data();
        } else if (value.isScalarValue()) {
            element.attributes.put(name, json.getText());
        } else if (value == JsonToken.START_ARRAY && itemKind != null) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                element.children.add(element(itemKind, depth));
            }
        } else if (value == JsonToken.START_OBJECT && KEPT_OBJECTS.contains(name)) {
            element.children.add(element(name, depth));
        } else if (value == JsonToken.START_OBJECT && (name.equals("tiles") || name.equals("tileproperties"))) {
            readTilesById(element, name.equals("tiles") ? "tile" : "properties", depth);
        } else if (value == JsonToken.START_ARRAY && (name.equals("polygon") || name.equals("polyline"))) {
            element.attributes.put(name, points());
        } else {
            if (name.equals("text") || name.equals("__header__")) {
                element.attributes.put(name, "true");
            }
            json.skipChildren();
        }
    }

    /** Before Tiled 1.2, a tileset's tiles were one object with their ids for keys, and their properties another. */
    private void readTilesById(Element tileset, String kind, int depth) throws IOException {
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            Element tile = new Element("tile", file, line());
            tile.attributes.put("id", json.currentName());
            json.nextToken();
            Element read = element(kind, depth);
            if (kind.equals("properties")) {
                tile.children.add(read);
            }
            tileset.children.add(kind.equals("tile") ? tile.over(read) : tile);
        }
    }

    /** A shape's corners as XML writes them. */
    private String points() throws IOException {
        StringBuilder points = new StringBuilder();
        for (int corners = 0; json.nextToken() != JsonToken.END_ARRAY; corners++) {
            if (corners == Limits.CORNERS_IN_A_SHAPE || !json.hasToken(JsonToken.START_OBJECT)) {
                throw new BadInputException(
                        corners == Limits.CORNERS_IN_A_SHAPE
                                ? Limits.TOO_MANY_CORNERS
                                : "Each point must be a JSON object, in { }.");
            }
            Map<String, String> point = new HashMap<>();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                json.nextToken();
                point.put(name, json.getText());
                json.skipChildren();
            }
            points.append(point.getOrDefault("x", "0"))
                    .append(',')
                    .append(point.getOrDefault("y", "0"))
                    .append(' ');
        }
        return points.toString();
    }

    private TileData data() throws IOException {
        TileData data = new TileData(limits);
        if (json.hasToken(JsonToken.START_ARRAY)) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                data.add(DataText.gid(
                        CharBuffer.wrap(json.getTextCharacters(), json.getTextOffset(), json.getTextLength())));
            }
        } else if (json.hasToken(JsonToken.VALUE_STRING)) {
            try {
                json.readBinaryValue(Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed(), data);
            } catch (IllegalArgumentException | JsonProcessingException notBase64) {
                throw new BadInputException("This layer's data is damaged or cut short: it is not valid base64.");
            }
        } else {
            throw new BadInputException("A layer's data must be a list of tile ids, or text in base64.");
        }
        return data;
    }

    private int line() {
        return linesAbove + json.currentLocation().getLineNr();
    }
}
