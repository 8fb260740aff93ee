package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import hangtime.physics.Box;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** One tileset: a sheet of equal tiles, or a collection with an image for each. */
final class Tileset {
    /** A tile's picture, its size in the map's pixels, and how far it is from its cell's bottom left corner. */
    record Shape(double width, double height, double offsetX, double offsetY) {}

    /** What the tileset says of one tile. Its collision shapes are in its own pixels, and there are none if it fills a cell. */
    record Details(Traits traits, List<Outline> shapes, int width, int height) {}

    private final Map<Integer, TileCrop> collection = new HashMap<>();
    private final Map<Integer, Details> details = new HashMap<>();
    private final Map<Integer, Bitmap> cut = new ConcurrentHashMap<>();
    private final Map<Integer, Boolean> slopes = new ConcurrentHashMap<>();
    private final Details plain;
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

    Tileset(Element tileset, SheetLoader sheets, Grid grid) {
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
        plain = new Details(
                Traits.NONE,
                List.of(),
                tileWidth > 0 ? tileWidth : grid.tileWidth(),
                tileHeight > 0 ? tileHeight : grid.tileHeight());
        // Old JSON describes a tile in two places.
        Map<Integer, Element> tiles = new HashMap<>();
        tileset.all("tile").forEach(tile -> tiles.merge(tile.whole("id", 0, Gid.LAST_TILE), tile, Element::over));
        tiles.forEach((id, tile) -> {
            imageOf(tile, sheets).ifPresent(whole -> collection.put(id, partOf(whole, tile)));
            details.put(id, describe(tile, Optional.ofNullable(collection.get(id)), grid));
        });
        int highestId = tiles.keySet().stream().reduce(-1, Math::max);
        count = sheet.map(whole -> fitting(whole.width(), tileWidth) * fitting(whole.height(), tileHeight))
                .orElse(Math.max(highestId + 1, tileset.size("tilecount", Gid.LAST_TILE)));
    }

    private Details describe(Element tile, Optional<TileCrop> picture, Grid grid) {
        Optional<Element> image = tile.first("image");
        int width = Math.max(
                1,
                picture.map(TileCrop::width)
                        .orElse(image.map(own -> own.size("width", plain.width()))
                                .orElse(tile.size("imagewidth", plain.width()))));
        int height = Math.max(
                1,
                picture.map(TileCrop::height)
                        .orElse(image.map(own -> own.size("height", plain.height()))
                                .orElse(tile.size("imageheight", plain.height()))));
        List<Element> objects =
                tile.first("objectgroup").map(group -> group.all("object")).orElse(List.of());
        List<Outline> shapes = objects.stream()
                .map(object -> Outline.of(object).moved(Outline.placeOf(object)))
                .filter(shape -> !shape.isPoint())
                .toList();
        Traits traits = Traits.of(List.of(tile.className()), tile.properties());
        for (Element shape : objects) {
            traits = traits.or(Traits.of(List.of(shape.className(), shape.text("name")), shape.properties()));
        }
        traits = traits.or(byFileName(image.map(own -> own.text("source")).orElse(tile.text("image"))))
                .ofTile(!shapes.isEmpty(), !tile.className().isBlank());
        boolean fillsCell = shapes.size() == 1
                && shapes.get(0).isBox()
                && shapes.get(0).bounds().equals(new Box(0, 0, grid.tileWidth(), grid.tileHeight()))
                && width == grid.tileWidth()
                && height == grid.tileHeight();
        return new Details(traits, fillsCell ? List.of() : shapes, width, height);
    }

    /** A picture called spikes.png is spikes, but one called wall.png may well be in the background. */
    private static Traits byFileName(String source) {
        String name = source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        Traits traits = Traits.of(List.of(name), Map.of());
        return traits.meaning().use().piece().isPresent() || traits.meaning().isLeftOut() ? traits : Traits.NONE;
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

    boolean hasDetails() {
        return !details.isEmpty();
    }

    Details details(int id) {
        return details.getOrDefault(id, plain);
    }

    /** The picture for an id with its flips, cut from its sheet the first time that it is wanted. */
    Optional<Bitmap> bitmap(int gid) {
        return Optional.ofNullable(cut.get(gid))
                .or(() -> crop(Gid.tile(gid)).map(crop -> cut.computeIfAbsent(gid, crop::cut)));
    }

    boolean looksLikeASlope(int id) {
        return crop(id).map(crop -> slopes.computeIfAbsent(id, any -> crop.isSloping()))
                .orElse(false);
    }

    String alignment() {
        return alignment.isEmpty() || alignment.equals("unspecified") ? "bottomleft" : alignment;
    }

    private Optional<TileCrop> crop(int id) {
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
