package hangtime.text;

/** Whether lengths are shown in pixels or in metres. Models always work in pixels. */
public enum Scale {
    PIXELS,
    METRES;

    public static final double PIXELS_PER_METRE = 100;
}
