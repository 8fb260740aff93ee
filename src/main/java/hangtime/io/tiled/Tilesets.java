package hangtime.io.tiled;

import hangtime.draw.Bitmap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** A map's tilesets, which turn a global tile id into a picture. */
final class Tilesets {
    record Tile(Bitmap bitmap, Tileset.Shape shape) {}

    /** By first id. One that could not be read still owns its ids. */
    private final NavigableMap<Integer, Optional<Tileset>> byFirstId = new TreeMap<>();

    private final Map<Integer, Tile> cut = new ConcurrentHashMap<>();
    private final Grid grid;
    private final double overhang;

    Tilesets(Element map, MapFiles files, Grid grid) {
        this.grid = grid;
        List<Element> entries = map.all("tileset");
        if (entries.size() > Limits.TILESETS) {
            throw map.error("This map has more than the limit of 1,000 tilesets.");
        }
        SheetLoader sheets = new SheetLoader(files);
        IdentityHashMap<Element, Optional<Tileset>> built = new IdentityHashMap<>();
        for (Element entry : entries) {
            Optional<Element> definition = entry.has("source")
                    ? files.document(entry, entry.text("source"), "tileset", SheetLoader.PLAIN)
                    : Optional.of(entry);
            byFirstId.put(
                    entry.whole("firstgid", 1, Gid.LAST_TILE),
                    definition.flatMap(found -> built.computeIfAbsent(found, key -> build(key, sheets, files))));
        }
        overhang = built.values().stream()
                .flatMap(Optional::stream)
                .mapToDouble(tileset -> tileset.overhang(grid))
                .reduce(0, Math::max);
    }

    private static Optional<Tileset> build(Element definition, SheetLoader sheets, MapFiles files) {
        try {
            return Optional.of(new Tileset(definition, sheets));
        } catch (BadMapException broken) {
            files.warn(broken.problem(), SheetLoader.PLAIN);
            return Optional.empty();
        }
    }

    boolean hasPictures() {
        return byFirstId.values().stream().flatMap(Optional::stream).anyMatch(Tileset::hasPictures);
    }

    double overhang() {
        return overhang;
    }

    boolean isUnknown(int tile) {
        return byFirstId.floorKey(tile) == null
                || ask(tile, (tileset, id) -> id >= tileset.count()).orElse(false);
    }

    String classOf(int tile) {
        return ask(tile, Tileset::classOf).orElse("");
    }

    String alignmentOf(int tile) {
        return ask(tile, (tileset, id) -> tileset.alignment()).orElse("bottomleft");
    }

    /** The picture for an id with its flips, cut from its sheet the first time that it is wanted. */
    Optional<Tile> picture(int gid) {
        if (gid == 0) {
            return Optional.empty();
        }
        Tile known = cut.get(gid);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<Tile> made = ask(
                        Gid.tile(gid),
                        (tileset, id) -> tileset.crop(id)
                                .map(crop -> crop.cut(gid))
                                .map(bitmap -> new Tile(bitmap, tileset.shape(bitmap.width(), bitmap.height(), grid))))
                .flatMap(found -> found);
        made.ifPresent(tile -> cut.put(gid, tile));
        return made;
    }

    private <T> Optional<T> ask(int tile, BiFunction<Tileset, Integer, T> question) {
        return Optional.ofNullable(byFirstId.floorEntry(tile))
                .flatMap(owner -> owner.getValue().map(tileset -> question.apply(tileset, tile - owner.getKey())));
    }
}
