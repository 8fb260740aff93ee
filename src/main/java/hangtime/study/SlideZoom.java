package hangtime.study;

/** How large a slide's text is. */
public enum SlideZoom {
    /** On a 1024×768 screen this makes the smallest text 20 px. */
    USUAL(1.25),

    /** An exercise's editor and its scene need this much less to stand side by side. */
    EDITOR(1.05);

    private static final double LEAST = 0.8;

    private final double at1024By768;

    SlideZoom(double at1024By768) {
        this.at1024By768 = at1024By768;
    }

    public double onScreen(double width, double height) {
        return Math.max(LEAST, at1024By768 * Math.min(height / 768, width / 1024));
    }
}
