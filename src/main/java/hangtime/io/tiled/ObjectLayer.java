package hangtime.io.tiled;

import java.util.List;

/** A layer of objects. */
record ObjectLayer(String name, int line, LayerAttributes inherited, List<MapObject> things) implements MapLayer {
    @Override
    public int count() {
        return things.size();
    }

    @Override
    public boolean holdsObjects() {
        return true;
    }
}
