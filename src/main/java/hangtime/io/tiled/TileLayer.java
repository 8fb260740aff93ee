package hangtime.io.tiled;

import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tile layer, decoded. */
final class TileLayer implements MapLayer {
    /**
     * @param place where they are, in the map's pixels: all of them if they make one block, and otherwise the first
     * @param scattered whether they do not make one block
     */
    record Alike(
            Traits traits, int count, int line, List<Outline> outlines, Box place, boolean scattered, boolean pictured)
            implements Thing {}

    /** The tiles of one kind that have been met so far, row by row. */
    private static final class Kind {
        private final Extent first;
        private final boolean pictured;
        private Extent all;
        private int count;

        Kind(Extent first, boolean pictured) {
            this.first = first;
            this.pictured = pictured;
            all = first;
        }

        void add(int column, int row) {
            count++;
            all = all.contains(column, row) ? all : all.with(new Extent(column, row, 1, 1));
        }
    }

    /** A layer whose size is known, and whose data is still packed. */
    record Packed(Element layer, LayerAttributes inherited, List<Chunk> chunks, Extent extent) {
        static Packed of(Element layer, LayerAttributes inherited, Extent map, boolean infinite) {
            if (!List.of("", "csv", "base64").contains(layer.text("encoding"))) {
                throw layer.error(DataText.unknown(layer.text("encoding")));
            }
            List<Element> parts = layer.all("chunk");
            List<Chunk> chunks = infinite && (!parts.isEmpty() || layer.data == null || layer.data.isEmpty())
                    ? parts.stream().map(Chunk::of).toList()
                    : List.of(Chunk.ofLayer(layer, map, infinite));
            Extent extent = chunks.stream().map(Chunk::extent).reduce(Extent.EMPTY, Extent::with);
            if (extent.cells() > TileLevel.MOST_CELLS) {
                throw layer.error(Limits.tooManyCells(extent));
            }
            return new Packed(layer, inherited, chunks, extent);
        }

        long cells() {
            return chunks.stream().mapToLong(chunk -> chunk.extent().cells()).sum();
        }
    }

    /** A chunk, or the whole of a finite layer. */
    record Chunk(Element owner, Extent extent) {
        static Chunk of(Element chunk) {
            return new Chunk(
                    chunk,
                    new Extent(
                            chunk.whole("x", -Extent.FARTHEST, Extent.FARTHEST),
                            chunk.whole("y", -Extent.FARTHEST, Extent.FARTHEST),
                            chunk.whole("width", 1, TileLevel.MOST_CELLS),
                            chunk.whole("height", 1, TileLevel.MOST_CELLS)));
        }

        static Chunk ofLayer(Element layer, Extent map, boolean infinite) {
            if (layer.first("chunk").isPresent()) {
                throw layer.error("This layer has chunks, but the map is not marked as infinite.");
            }
            Extent own = new Extent(0, 0, layer.size("width", map.columns()), layer.size("height", map.rows()));
            if (!infinite && !own.equals(map)) {
                throw layer.error("Layer " + Element.quoted(layer.text("name")) + " is the wrong size: it is "
                        + own.columns() + " × " + own.rows() + ", and the map is " + map.columns() + " × " + map.rows()
                        + ".");
            }
            return new Chunk(layer, own);
        }
    }

    private static final int TILES_OF_A_START = 8;

    private final PagedInts gids = new PagedInts();
    private final BitSet columnsUsed = new BitSet();
    private final String name;
    private final LayerAttributes inherited;
    private final Extent extent;
    private final int line;
    private final List<Alike> things;
    private Extent used = Extent.EMPTY;
    private int tiles;
    private int highestTile;

    TileLayer(Packed packed, Tilesets tilesets, Grid grid) {
        line = packed.layer().line;
        name = packed.layer().text("name");
        inherited = packed.inherited();
        extent = packed.extent();
        packed.chunks().forEach(chunk -> decode(packed.layer(), chunk));
        things = census(tilesets, grid);
    }

    private List<Alike> census(Tilesets tilesets, Grid grid) {
        Map<Optional<Tileset.Details>, Kind> kinds = new LinkedHashMap<>();
        boolean alike = !tilesets.hasDetails();
        int known = 0;
        Kind kind = null;
        for (int row = used.top(); row < used.bottom(); row++) {
            for (int column = used.left(); column < used.right(); column++) {
                int gid = gidAt(column, row);
                if (gid == 0) {
                    continue;
                } else if (kind == null || (gid != known && !alike)) {
                    known = gid;
                    Optional<Tile> tile = tilesets.tile(gid);
                    Extent here = new Extent(column, row, 1, 1);
                    kind = kinds.computeIfAbsent(
                            tile.map(Tile::details),
                            any -> new Kind(here, tile.flatMap(Tile::bitmap).isPresent()));
                }
                kind.add(column, row);
            }
        }
        return kinds.entrySet().stream()
                .map(entry -> alike(entry.getKey(), entry.getValue(), grid))
                .toList();
    }

    private Alike alike(Optional<Tileset.Details> details, Kind kind, Grid grid) {
        boolean scattered = kind.count < kind.all.cells();
        Extent place = scattered ? kind.first : kind.all;
        return new Alike(
                details.map(Tileset.Details::traits).orElse(Traits.NONE),
                kind.count,
                line,
                details.map(Tileset.Details::shapes).orElse(List.of()),
                grid.boxOf(place.left(), place.top())
                        .joined(grid.boxOf(place.right() - 1, place.bottom() - 1))
                        .moved(inherited.offsetX(), inherited.offsetY()),
                scattered,
                kind.pictured);
    }

    private void decode(Element layer, Chunk chunk) {
        TileData data = chunk.owner().data;
        if (data == null) {
            throw chunk.owner().error("Layer " + Element.quoted(name()) + " has no data.");
        }
        // Once decoded it is dead weight, and the next layer may need the room.
        chunk.owner().data = null;
        Extent part = chunk.extent();
        data.decode(layer, chunk.owner(), part, (index, gid) -> {
            if (Gid.tile(gid) != 0) {
                put(part.left() + index % part.columns(), part.top() + index / part.columns(), gid);
            }
        });
    }

    private void put(int column, int row, int gid) {
        int index = indexOf(column, row);
        tiles += gids.get(index) == 0 ? 1 : 0;
        gids.set(index, gid);
        columnsUsed.set(column - extent.left());
        highestTile = Math.max(highestTile, Gid.tile(gid));
        if (!used.contains(column, row)) {
            used = used.with(new Extent(column, row, 1, 1));
        }
    }

    private int indexOf(int column, int row) {
        return (row - extent.top()) * extent.columns() + column - extent.left();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int count() {
        return tiles;
    }

    /** A layer called "player" that has many tiles is the one that the player walks on. */
    @Override
    public Meaning meaning() {
        Meaning named = inherited.traits().meaning();
        return named == Meaning.START && tiles > TILES_OF_A_START ? Meaning.NONE : named;
    }

    @Override
    public boolean holdsObjects() {
        return false;
    }

    @Override
    public int line() {
        return line;
    }

    @Override
    public List<Alike> things() {
        return things;
    }

    @Override
    public LayerAttributes inherited() {
        return inherited;
    }

    /** The smallest rectangle that holds every tile. */
    Extent used() {
        return used;
    }

    int columnsUsed() {
        return columnsUsed.cardinality();
    }

    int highestTile() {
        return highestTile;
    }

    /** The id at a place in the layer's own data, before its offset. */
    int gidAt(int column, int row) {
        return used.contains(column, row) ? gids.get(indexOf(column, row)) : 0;
    }
}
