package hangtime.io.tiled;

import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tile layer, decoded. */
final class TileLayer implements MapLayer {
    /** @param last where the last of them is, in the map's pixels */
    record Alike(Traits traits, int count, int line, List<Outline> outlines, Box last) implements Thing {}

    /** A layer whose size is known, and whose data is still packed. */
    record Packed(Element layer, LayerAttributes inherited, List<Piece> pieces, Extent extent) {
        static Packed of(Element layer, LayerAttributes inherited, Extent map, boolean infinite) {
            if (!List.of("", "csv", "base64").contains(layer.text("encoding"))) {
                throw layer.error(DataText.unknown(layer.text("encoding")));
            }
            List<Element> chunks = layer.all("chunk");
            List<Piece> pieces = infinite && (!chunks.isEmpty() || layer.data == null || layer.data.isEmpty())
                    ? chunks.stream().map(Piece::ofChunk).toList()
                    : List.of(Piece.ofLayer(layer, map, infinite));
            Extent extent = pieces.stream().map(Piece::extent).reduce(Extent.EMPTY, Extent::with);
            if (extent.cells() > TileLevel.MOST_CELLS) {
                throw layer.error(Limits.tooManyCells(extent));
            }
            return new Packed(layer, inherited, pieces, extent);
        }

        long cells() {
            return pieces.stream().mapToLong(piece -> piece.extent().cells()).sum();
        }
    }

    /** A chunk, or the whole of a finite layer. */
    record Piece(Element owner, Extent extent) {
        static Piece ofChunk(Element chunk) {
            return new Piece(
                    chunk,
                    new Extent(
                            chunk.whole("x", -Extent.FARTHEST, Extent.FARTHEST),
                            chunk.whole("y", -Extent.FARTHEST, Extent.FARTHEST),
                            chunk.whole("width", 1, TileLevel.MOST_CELLS),
                            chunk.whole("height", 1, TileLevel.MOST_CELLS)));
        }

        static Piece ofLayer(Element layer, Extent map, boolean infinite) {
            if (layer.first("chunk").isPresent()) {
                throw layer.error("This layer has chunks, but the map is not marked as infinite.");
            }
            Extent own = new Extent(0, 0, layer.size("width", map.columns()), layer.size("height", map.rows()));
            if (!infinite && !own.equals(map)) {
                throw layer.error("Layer " + Element.quoted(layer.text("name")) + " is the wrong size: it is "
                        + own.columns() + " × " + own.rows() + ", and the map is " + map.columns() + " × " + map.rows()
                        + ".");
            }
            return new Piece(layer, own);
        }
    }

    private static final int TILES_OF_A_MARKER = 8;

    private final PagedInts gids = new PagedInts();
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
        packed.pieces().forEach(piece -> decode(packed.layer(), piece));
        things = census(tilesets, grid);
    }

    private List<Alike> census(Tilesets tilesets, Grid grid) {
        // For each kind of tile: how many there are, and the column and row of the last.
        Map<Optional<Tileset.Details>, int[]> kinds = new LinkedHashMap<>();
        boolean alike = !tilesets.hasDetails();
        int known = 0;
        int[] kind = new int[3];
        for (int row = used.top(); row < used.bottom(); row++) {
            for (int column = used.left(); column < used.right(); column++) {
                int gid = gidAt(column, row);
                if (gid == 0) {
                    continue;
                } else if (known == 0 || (gid != known && !alike)) {
                    known = gid;
                    kind = kinds.computeIfAbsent(tilesets.tile(gid).map(Tile::details), any -> new int[3]);
                }
                kind[0]++;
                kind[1] = column;
                kind[2] = row;
            }
        }
        return kinds.entrySet().stream()
                .map(entry -> new Alike(
                        entry.getKey().map(Tileset.Details::traits).orElse(Traits.NONE),
                        entry.getValue()[0],
                        line,
                        entry.getKey().map(Tileset.Details::shapes).orElse(List.of()),
                        grid.boxOf(entry.getValue()[1], entry.getValue()[2])
                                .moved(inherited.offsetX(), inherited.offsetY())))
                .toList();
    }

    private void decode(Element layer, Piece piece) {
        TileData data = piece.owner().data;
        if (data == null) {
            throw piece.owner().error("Layer " + Element.quoted(name()) + " has no data.");
        }
        // Once decoded it is dead weight, and the next layer may need the room.
        piece.owner().data = null;
        Extent part = piece.extent();
        data.decode(layer, piece.owner(), part, (index, gid) -> {
            if (Gid.tile(gid) != 0) {
                put(part.left() + index % part.columns(), part.top() + index / part.columns(), gid);
            }
        });
    }

    private void put(int column, int row, int gid) {
        int index = indexOf(column, row);
        tiles += gids.get(index) == 0 ? 1 : 0;
        gids.set(index, gid);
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
        return named.isMarker() && tiles > TILES_OF_A_MARKER ? Meaning.NONE : named;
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

    int highestTile() {
        return highestTile;
    }

    /** The id at a place in the layer's own data, before its offset. */
    int gidAt(int column, int row) {
        return used.contains(column, row) ? gids.get(indexOf(column, row)) : 0;
    }
}
