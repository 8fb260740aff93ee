package hangtime.draw;

/** What a colour is for. Each role lists its colour in the light, dark and high-contrast themes. */
public enum Role {
    PAPER(0xFDFCFA, 0x14171F, 0x000000),
    PANEL(0xF4F2EC, 0x1A1E28, 0x0A0A0A),
    CARD(0xFFFFFF, 0x1F2430, 0x000000),
    LINE(0xDCD9D0, 0x363D4E, 0xC8C8C8),
    EDGE(0x83868D, 0x7A8499, 0xE6E6E6),
    INK(0x1D2433, 0xE9ECF3, 0xFFFFFF),
    MUTED(0x4A5465, 0xAAB3C5, 0xE6E6E6),
    ACCENT(0x1B5AC4, 0x86B7FF, 0x7FD4FF),
    ACCENT_WASH(0xE8F0FD, 0x1E2C47, 0x001A2B),
    ON_ACCENT(0xFFFFFF, 0x0E1626, 0x000000),
    GOOD(0x146B38, 0x6FDB9A, 0x6BFF9E),
    GOOD_WASH(0xE6F5EA, 0x183226, 0x00200C),
    BAD(0xB02121, 0xFF9D94, 0xFFA8A0),
    BAD_WASH(0xFCECEA, 0x3C2125, 0x2B0000),
    WARM(0x855000, 0xF2C261, 0xFFE14D),
    WARM_WASH(0xFDF4DF, 0x352C19, 0x241D00),
    KEYWORD(0x8631B5, 0xD9A8FF, 0xEDC4FF);

    final int light;
    final int dark;
    final int highContrast;

    Role(int light, int dark, int highContrast) {
        this.light = light;
        this.dark = dark;
        this.highContrast = highContrast;
    }
}
