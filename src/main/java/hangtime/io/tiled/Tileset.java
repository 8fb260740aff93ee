package hangtime.io.tiled;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One tileset: a sheet of equal tiles, or a collection with an image for each. */
final class Tileset {
    /** A tile's picture, its size in the map's pixels, and how far it is from its cell's bottom left corner. */
    record Shape(double width, double height, double offsetX, double offsetY) {}

    private final Map<Integer, TileCrop> collection = new HashMap<>();
    private final Map<Integer, String> classes = new HashMap<>();
    private final Optional<TileCrop> sheet;
    private final int tileWidth;
    private final int tileHeight;
    private final int margin;
    private final int spacing;
    private final int count;
    private final double offsetX;
    private final double offsetY;
    private final boolean fitsGrid;
    private final boolean keepsShape;
    private final String alignment;

    Tileset(Element tileset, SheetLoader sheets) {
        tileWidth = tileset.size("tilewidth", 0);
        tileHeight = tileset.size("tileheight", 0);
        margin = tileset.size("margin", 0);
        spacing = tileset.size("spacing", 0);
        Optional<Element> offset = tileset.first("tileoffset");
        offsetX = offset.map(by -> by.whole("x", -Limits.TILE_SIZE, Limits.TILE_SIZE))
                .orElse(0);
        offsetY = offset.map(by -> by.whole("y", -Limits.TILE_SIZE, Limits.TILE_SIZE))
                .orElse(0);
        fitsGrid = tileset.text("tilerendersize").equals("grid");
        keepsShape = tileset.text("fillmode").equals("preserve-aspect-fit");
        alignment = tileset.text("objectalignment");
        sheet = imageOf(tileset, sheets);
        if (sheet.isPresent() && (tileWidth == 0 || tileHeight == 0)) {
            throw tileset.error("This tileset needs a tilewidth and a tileheight of 1 or more.");
        }
        int highestId = -1;
        for (Element tile : tileset.all("tile")) {
            int id = tile.whole("id", 0, Gid.LAST_TILE);
            highestId = Math.max(highestId, id);
            classes.put(id, tile.className());
            imageOf(tile, sheets).ifPresent(whole -> collection.put(id, partOf(whole, tile)));
        }
        count = sheet.map(whole -> fitting(whole.width(), tileWidth) * fitting(whole.height(), tileHeight))
                .orElse(Math.max(highestId + 1, tileset.size("tilecount", Gid.LAST_TILE)));
    }

    /** XML has an element for the image, where JSON has fields on its owner. */
    private static Optional<TileCrop> imageOf(Element owner, SheetLoader sheets) {
        Optional<Element> image = owner.first("image");
        if (image.isEmpty() && !owner.has("image")) {
            return Optional.empty();
        }
        String source = image.map(element -> element.text("source")).orElse(owner.text("image"));
        String key = image.map(element -> element.text("trans")).orElse(owner.text("transparentcolor"));
        int clear = key.matches("#?\\p{XDigit}{6}") ? Integer.parseInt(key.replace("#", ""), 16) : -1;
        return sheets.load(image.orElse(owner), source)
                .map(pixels -> new TileCrop(pixels, clear, 0, 0, pixels.getWidth(), pixels.getHeight()));
    }

    private static TileCrop partOf(TileCrop whole, Element tile) {
        return whole.part(
                tile.size("x", 0),
                tile.size("y", 0),
                tile.size("width", whole.width()),
                tile.size("height", whole.height()));
    }

    private int fitting(int length, int tile) {
        return Math.max(0, (length - margin + spacing) / (tile + spacing));
    }

    /** One more than the highest id. */
    int count() {
        return count;
    }

    boolean hasPictures() {
        return sheet.isPresent() || !collection.isEmpty();
    }

    String classOf(int id) {
        return classes.getOrDefault(id, "");
    }

    String alignment() {
        return alignment.isEmpty() || alignment.equals("unspecified") ? "bottomleft" : alignment;
    }

    Optional<TileCrop> crop(int id) {
        if (sheet.isEmpty() || id >= count) {
            return Optional.ofNullable(collection.get(id)).filter(TileCrop::fits);
        }
        TileCrop whole = sheet.get();
        int columns = fitting(whole.width(), tileWidth);
        int left = margin + id % columns * (tileWidth + spacing);
        int top = margin + id / columns * (tileHeight + spacing);
        return Optional.of(whole.part(left, top, tileWidth, tileHeight));
    }

    Shape shape(int width, int height, Grid grid) {
        if (!fitsGrid) {
            return new Shape(width, height, offsetX, offsetY);
        }
        double scaleX = (double) grid.tileWidth() / width;
        double scaleY = (double) grid.tileHeight() / height;
        if (keepsShape) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        return new Shape(
                width * scaleX,
                height * scaleY,
                offsetX * scaleX + (grid.tileWidth() - width * scaleX) / 2,
                offsetY * scaleY - (grid.tileHeight() - height * scaleY) / 2);
    }

    /** The most, in the map's pixels, that one of these tiles can stick out of its cell. */
    double overhang(Grid grid) {
        int longest = collection.values().stream()
                .filter(TileCrop::fits)
                .mapToInt(tile -> Math.max(tile.width(), tile.height()))
                .reduce(sheet.isPresent() && count > 0 ? Math.max(tileWidth, tileHeight) : 0, Math::max);
        double beyond = fitsGrid ? 0 : Math.max(0, longest - Math.min(grid.tileWidth(), grid.tileHeight()));
        return beyond + Math.max(Math.abs(offsetX), Math.abs(offsetY));
    }
}
