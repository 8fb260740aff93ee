package hangtime.engine;

/** A button on the imaginary game pad. */
public enum Control {
    JUMP,
    LEFT,
    RIGHT,
    FLIP
}
