package hangtime.draw;

import java.util.List;

/** A colour for every role and every trail. */
public enum Theme {
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    // Hues after Okabe and Ito's colour-blind-safe set, darkened or lightened to stand out from the sky.
    private static final int[] TRAILS_ON_LIGHT = {0x0B5FAD, 0xB93D0A, 0x006E54, 0xA03585, 0x7D5C00, 0x2B3750, 0x5B3FD1};
    private static final int[] TRAILS_ON_DARK = {0x74BCFF, 0xFFA06B, 0x45DBAC, 0xF6A0D9, 0xF0D04B, 0xE1E6F0, 0xBDAEFF};
    private static final List<List<Double>> DASHES = List.of(
            List.of(),
            List.of(9.0, 6.0),
            List.of(0.5, 5.5),
            List.of(12.0, 5.5, 0.5, 5.5),
            List.of(4.0, 6.0),
            List.of(18.0, 7.0),
            List.of(9.0, 5.0, 0.5, 5.0, 0.5, 5.0));

    public boolean isDark() {
        return this != LIGHT;
    }

    public Rgb colour(Role role) {
        return Rgb.of(
                switch (this) {
                    case LIGHT -> role.light;
                    case DARK -> role.dark;
                    case HIGH_CONTRAST -> role.highContrast;
                });
    }

    /** Trails differ by dash as well as colour, so that colour is never the only signal. */
    public Stroke trail(int style) {
        return new Stroke(Rgb.of((isDark() ? TRAILS_ON_DARK : TRAILS_ON_LIGHT)[style]), 2.5, DASHES.get(style));
    }
}
