package hangtime.engine;

/** A flight that stays on show. {@code style} picks its colour and dash, and differs from its neighbours'. */
public record Trail<S extends Motion>(Flight<S> flight, int style) {
    public static final int STYLES = 7;
}
