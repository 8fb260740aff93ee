package hangtime.text;

/** Bad input at a known line of the file that is being read. */
public final class BadLineException extends BadInputException {
    private final int line;

    public BadLineException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** Gives a line to a complaint that had none. */
    public BadLineException(int line, BadInputException cause) {
        this(line, cause.reason());
        initCause(cause);
    }

    public int line() {
        return line;
    }
}
