package hangtime.io.tiled;

import hangtime.levels.TileLevel;
import java.util.List;

/** A tile layer, decoded. */
final class TileLayer implements TiledMap.Layer {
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

    private final PagedInts gids = new PagedInts();
    private final String name;
    private final LayerAttributes inherited;
    private final Extent extent;
    private Extent used = Extent.EMPTY;
    private int tiles;
    private int highestTile;

    TileLayer(Packed packed) {
        name = packed.layer().text("name");
        inherited = packed.inherited();
        extent = packed.extent();
        packed.pieces().forEach(piece -> decode(packed.layer(), piece));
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
    public int tiles() {
        return tiles;
    }

    LayerAttributes inherited() {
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
