package hangtime.draw;

/** A colour, as 0xRRGGBB and an opacity from 0 to 1. */
public record Rgb(int value, double opacity) {
    public static final Rgb WHITE = of(0xFFFFFF);
    public static final Rgb BLACK = of(0x000000);

    public static Rgb of(int value) {
        return new Rgb(value, 1);
    }

    public Rgb faded(double share) {
        return new Rgb(value, opacity * share);
    }

    /** This colour with a share of another stirred in. */
    public Rgb mixed(Rgb other, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int own = (value >> shift) & 0xFF;
            mixed |= (int) Math.round(own + (((other.value >> shift) & 0xFF) - own) * share) << shift;
        }
        return new Rgb(mixed, opacity);
    }

    public String hex() {
        return "#" + Integer.toHexString(0x1000000 | value).substring(1);
    }
}
