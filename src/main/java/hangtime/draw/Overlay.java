package hangtime.draw;

/** Something extra that a scene can show. A lesson names these under {@code show}. */
public enum Overlay {
    DESIGN("Design"),
    GROUNDED("Grounded strip");

    private final String label;

    Overlay(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
