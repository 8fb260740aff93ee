package hangtime.engine;

/** A button going down or coming up, just before the given step. Steps count from 0. */
public record Edge(long step, Control control, boolean down) {}
