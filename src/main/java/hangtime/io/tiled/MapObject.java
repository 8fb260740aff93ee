package hangtime.io.tiled;

import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Optional;

/**
 * A shape or a tile that was placed freely.
 *
 * @param outline its shape or its picture's, in the map's pixels
 * @param turned whether it is rotated by other than right angles, which a pen cannot draw
 */
record MapObject(
        Traits traits,
        int line,
        Outline outline,
        List<Outline> outlines,
        Optional<Tile> tile,
        boolean visible,
        boolean turned)
        implements MapLayer.Thing {

    @Override
    public int count() {
        return 1;
    }

    static MapObject shape(Element object, Traits traits, AffineTransform place) {
        Outline outline = Outline.of(object).moved(place);
        return new MapObject(traits, object.line, outline, List.of(outline), Optional.empty(), false, false);
    }

    /** Whether its picture is drawn. The jumper takes the place of a start's. */
    boolean shows() {
        return visible
                && !turned
                && traits.meaning() != Meaning.START
                && tile.flatMap(Tile::bitmap).isPresent();
    }
}
