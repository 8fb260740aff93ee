package hangtime.draw;

/** How a piece of text is drawn. */
public record Lettering(Rgb colour, double size, boolean bold, Align align) {
    /** Which part of the text sits at the given x. */
    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    public Lettering inBold() {
        return new Lettering(colour, size, true, align);
    }

    public Lettering sized(double newSize) {
        return new Lettering(colour, newSize, bold, align);
    }

    public Lettering centred() {
        return new Lettering(colour, size, bold, Align.CENTRE);
    }

    public Lettering flushRight() {
        return new Lettering(colour, size, bold, Align.RIGHT);
    }
}
