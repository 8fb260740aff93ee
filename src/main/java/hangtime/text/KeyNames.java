package hangtime.text;

/** What the modifier keys are called. Our own words name them as Windows and Linux do. */
public final class KeyNames {
    private KeyNames() {}

    /** A Mac keeps Command with Space for itself, so that one is Control there too. */
    public static String onAMac(String words) {
        return words.replace("Ctrl+Shift+", "⇧⌘")
                .replaceAll("Ctrl(?!\\+Space)\\+?", "⌘")
                .replaceAll("Alt\\b\\+?", "⌥");
    }
}
