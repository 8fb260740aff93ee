package hangtime.io.tiled;

import java.util.List;

/** A layer of tiles or of objects. */
sealed interface MapLayer extends TiledMap.Layer permits TileLayer, ObjectLayer {
    /** An object, or all of a layer's tiles that are alike. */
    interface Thing {
        Traits traits();

        int count();

        int line();

        /** What collides, in the map's pixels. A tile's are in its own, and it has none if it fills its cell. */
        List<Outline> outlines();
    }

    LayerAttributes inherited();

    List<? extends Thing> things();

    int line();

    default Meaning meaning() {
        return inherited().traits().meaning();
    }

    default boolean shows() {
        return inherited().visible() && inherited().opacity() > 0;
    }
}
