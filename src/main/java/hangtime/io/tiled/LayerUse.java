package hangtime.io.tiled;

/** What a map's tile layer does to the jumper. */
public enum LayerUse {
    SOLID,
    /** Stops only a fall. */
    PLATFORM,
    /** Is drawn, and stops nothing. */
    SCENERY
}
