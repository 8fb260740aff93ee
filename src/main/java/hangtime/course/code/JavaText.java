package hangtime.course.code;

/** Regular expressions for the parts of a program that are not code. Either may lack its end, as it does while it is typed. */
public final class JavaText {
    public static final String COMMENT = "//.*|/\\*(?s:.*?)(?:\\*/|\\z)";

    /** A text block, a string or a character. */
    public static final String QUOTED =
            "\"\"\"(?s:.*?)(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.?)*+\"?|'(?:[^'\\\\\\n]++|\\\\.?)*+'?";

    private JavaText() {}
}
